// The parser sees one definition at a time: DefinitionSplitter finds where each starts.
// No decision depends on the calling rule, so SLL prediction is exact.
grammar Spec;

definition
  : restriction=('discrete' | 'continuous')? NAME ('(' parameters=expressions? ')')?
    clause* '::=' expr EOF
  ;

clause
  : 'requires' condition=expr
  | 'lifts' '(' node=expr ',' resource=expr ')'
  ;

formula : expr EOF ;

// Tightest first.
expr
  : NAME (open='(' expressions? ')')?                                           # named
  | (NUMBER | STRING | 'true' | 'false' | 'none')                               # atom
  | '(' expr ')'                                                                # group
  | '{' contents? '}'                                                           # collection
  | '[' contents? ']'                                                           # collection
  | expr '[' expr ']'                                                           # index
  | ('-' | '^' | '$') expr                                                      # prefix
  | expr op=('*' | '/' | '/\\') expr                                            # infix
  | expr op=('+' | '-' | '\\/') expr                                            # infix
  | expr op=('=' | '/=' | '<' | '<=' | '>' | '>='
           | ':' | '/:' | '<:' | '/<:' | '<<:' | '/<<:') expr                   # comparison
  | '~' expr                                                                    # prefix
  | expr op='&' expr                                                            # infix
  | expr op='|' expr                                                            # infix
  | <assoc=right> expr op=IMPLIES expr                                          # infix
  | expr op=IFF expr                                                            # infix
  | ('!' | '?') '(' binder ')' expr                                             # quantifier
  ;

expressions : expr (',' expr)* ;

contents : expr ('.' binder (',' condition=expr)? | (',' expr)*) ;

binder : NAME (',' NAME)* op=(':' | '/:') expr ;

// Word processors turn two hyphens into an em dash.
IMPLIES : '-->' | '\u2014>' ;
IFF     : '<-->' | '<\u2014>' ;

NAME   : [\p{L}_] [\p{L}\p{M}\p{Nd}_]* ;
NUMBER : [0-9]+ ;
STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"' ;

COMMENT : ('//' ~[\r\n]* | '/*' .*? ('*/' | EOF)) -> channel(HIDDEN) ;
SPACE   : [\p{White_Space}\uFEFF]+ -> channel(HIDDEN) ;

// Whatever else people type becomes a token too, which ForeignNotation explains.
FOREIGN
  : '==' | '===' | '!=' | '!==' | '<>' | '~=' | '=<' | '&&' | '||' | '->' | '=>' | '==>' | '--->'
  | '\u2013>' | '<->' | '<=>' | '<==>' | ':=' | '::' | '!:' | '..' | '**' | '*/'
  | [0-9]+ '.' [0-9]+
  | [0-9]+ [\p{L}_] [\p{L}\p{Nd}_]*
  | '"' (~["\\\r\n] | '\\' ~[\r\n])*
  | .
  ;
