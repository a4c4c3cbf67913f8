const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const read = (file) => fs.readFileSync(path.resolve(__dirname, file), "utf8");

const grammar = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: async () => JSON.parse(read("spec.tmLanguage.json")),
}).loadGrammar("source.placecheck");

/** Returns [text, innermost scope] for each token that is not blank. */
async function tokens(text) {
  const found = [];
  let stack = textmate.INITIAL;
  for (const line of text.split(/\r?\n/)) {
    const result = (await grammar).tokenizeLine(line, stack);
    stack = result.ruleStack;
    for (const { startIndex, endIndex, scopes } of result.tokens) {
      found.push([line.slice(startIndex, endIndex).trim(), scopes.at(-1).replace(".placecheck", "")]);
    }
  }
  return found.filter(([word]) => word !== "");
}

async function inScope(text, scope) {
  return (await tokens(text)).filter((token) => token[1].startsWith(scope)).map(([word]) => word);
}

test("every token of the shipped specs has a scope, and every definition a name", async () => {
  const folders = ["../../specs/src/main/resources/dev/placecheck/specs", "../../examples/specs"];
  for (const folder of folders) {
    const files = fs.readdirSync(path.resolve(__dirname, folder)).filter((name) => name.endsWith(".spec"));
    assert.notEqual(files.length, 0);
    for (const file of files) {
      const text = read(path.join(folder, file));
      assert.deepEqual([...(await inScope(text, "source")), ...(await inScope(text, "invalid"))], [], file);
      const names = await inScope(text, "entity.name.function");
      assert.equal(names.length, (await inScope(text, "keyword.operator.definition")).length, file);
    }
  }
});

test("each operator and keyword of the language's own grammar is one token", async () => {
  const rules = read("../../spec-lang/src/main/antlr4/dev/placecheck/lang/internal/grammar/Spec.g4");
  const literals = [...rules.slice(rules.indexOf("grammar Spec;"), rules.indexOf("\nNAME ")).matchAll(/'(\S+?)'/g)];
  assert.ok(literals.length > 40);
  for (const word of literals.map((match) => JSON.parse(`"${match[1]}"`))) {
    const found = await tokens(word);
    assert.deepEqual(found.map(([text]) => text), [word]);
    assert.match(found[0][1], /^(keyword|storage|constant|punctuation)/, word);
  }
});

test("a name is a definition, a call, a state or a variable by its place", async () => {
  const text = "discrete séparé(é : vms) requires é /= w ::= running(é) & vmState(é) = running | running2";
  assert.deepEqual(await inScope(text, "entity.name.function"), ["séparé"]);
  assert.deepEqual(await inScope(text, "support.function"), ["running", "vmState"]);
  assert.deepEqual(await inScope(text, "support.constant"), ["running"]);
  assert.deepEqual(await inScope(text, "variable"), ["é", "é", "w", "é", "é", "running2"]);
});

test("comments and strings hide what they hold, and end", async () => {
  const text = '/** a ::=\n @version 2 */ /**/ f("// \\" x") // g(y)\nz';
  assert.deepEqual(await inScope(text, "storage.type"), ["@version"]);
  assert.deepEqual(await inScope(text, "constant.character"), ['\\"']);
  assert.deepEqual(await inScope(text, "support.function"), ["f"]);
  assert.deepEqual(await inScope(text, "variable"), ["z"]);
});

test("other languages' operators are marked", async () => {
  assert.deepEqual(await inScope("a == b && c -> d --> e", "invalid"), ["==", "&&", "->"]);
});
