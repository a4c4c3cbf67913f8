package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.internal.Tracer.Kind;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites a class to call {@link TraceProbes}. It adds no jump to a method, so the stack maps stay
 * right.
 */
final class ProbeWriter extends ClassVisitor {
  /** Starts the name of a method that stands between a caller and a call that can be left out. */
  static final String GATE = "placecheck$gate";

  static final String CHOCO = "org/chocosolver/";

  private static final String PROBES = Type.getInternalName(TraceProbes.class);
  private static final String LOGGER = "org/slf4j/Logger";
  private static final Pattern POSTS =
      Pattern.compile("post|addClause.*|ifThen.*|ifOnlyIf|reif.*|impl.*");
  private static final Pattern PRUNES =
      Pattern.compile(
          "instantiateTo|update\\w*Bounds?|remove(Values?|Interval|AllValuesBut)|setTo(True|False)|fails|contradiction");

  private final Predicate<String> isTraced;

  /** Only code that builds a Choco model is changed: other code may act on the world. */
  private final boolean changeable;

  private String owner = "";
  private boolean isInterface;
  private int gates;

  private ProbeWriter(ClassWriter out, Predicate<String> isTraced, boolean changeable) {
    super(Opcodes.ASM9, out);
    this.isTraced = isTraced;
    this.changeable = changeable;
  }

  static byte[] rewrite(byte[] classFile, Predicate<String> isTraced) {
    ClassReader in = new ClassReader(classFile);
    ClassWriter out = new ClassWriter(in, 0);
    in.accept(
        new ProbeWriter(
            out, isTraced, new String(classFile, StandardCharsets.ISO_8859_1).contains(CHOCO)),
        0);
    return out.toByteArray();
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    owner = name;
    isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] thrown) {
    return new Body(
        super.visitMethod(access, name, descriptor, signature, thrown), name, descriptor);
  }

  /** Returns the kind of a call that can be left out, or null. */
  private @Nullable Kind kindOf(String target, String name, String descriptor) {
    boolean returnsNothing = descriptor.endsWith(")V");
    if (!changeable || name.equals("<init>") || !(returnsNothing || descriptor.endsWith(")Z"))) {
      return null;
    }
    if (!target.startsWith(CHOCO)) {
      return !returnsNothing || !isTraced.test(target)
          ? null
          : name.equals("fails") ? Kind.PRUNING : Kind.CALL;
    }
    return POSTS.matcher(name).matches()
        ? Kind.POST
        : PRUNES.matcher(name).matches() ? Kind.PRUNING : null;
  }

  private final class Body extends MethodVisitor {
    private final String method;
    private final boolean returnsBoolean;
    private int line;
    private boolean lineStarts;

    Body(MethodVisitor out, String name, String descriptor) {
      super(Opcodes.ASM9, out);
      returnsBoolean = descriptor.endsWith(")Z");
      method = name.replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
    }

    private int site(Kind kind) {
      return TraceProbes.register(kind, owner.replace('/', '.'), method, line);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      super.visitLineNumber(number, start);
      line = number;
      lineStarts = true;
    }

    /**
     * Waits for an instruction: a line's frame comes after its number, and a NEW must stay at its
     * label.
     */
    private void visitLine() {
      if (lineStarts) {
        lineStarts = false;
        super.visitLdcInsn(site(Kind.PASSAGE));
        super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "visit", "(I)V", false);
      }
    }

    @Override
    public void visitInsn(int opcode) {
      visitLine();
      if (opcode == Opcodes.ARETURN) {
        super.visitInsn(Opcodes.DUP);
        super.visitLdcInsn(site(Kind.NULL));
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, PROBES, "returns", "(Ljava/lang/Object;I)V", false);
      } else if (opcode == Opcodes.IRETURN && returnsBoolean) {
        decide(Opcodes.IFNE);
      }

      super.visitInsn(opcode);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
      visitLine();
      super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (opcode == Opcodes.GOTO || opcode == Opcodes.JSR) {
        super.visitJumpInsn(opcode, target);
      } else {
        decide(opcode);
        super.visitJumpInsn(Opcodes.IFNE, target);
      }
    }

    /** Replaces the operands of a jump with whether to take it. */
    private void decide(int opcode) {
      int first;
      if (opcode >= Opcodes.IFNULL) {
        super.visitInsn(Opcodes.ACONST_NULL);
        first = Opcodes.IFNULL;
      } else if (opcode <= Opcodes.IFLE) {
        super.visitInsn(Opcodes.ICONST_0);
        first = Opcodes.IFEQ;
      } else {
        first = opcode >= Opcodes.IF_ACMPEQ ? Opcodes.IF_ACMPEQ : Opcodes.IF_ICMPEQ;
      }
      super.visitInsn(Opcodes.ICONST_0 + opcode - first);

      super.visitLdcInsn(site(changeable ? Kind.CONDITION : Kind.PASSAGE));
      site(Kind.PASSAGE);
      site(Kind.PASSAGE);
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          PROBES,
          "jumps",
          opcode >= Opcodes.IF_ACMPEQ ? "(Ljava/lang/Object;Ljava/lang/Object;II)Z" : "(IIII)Z",
          false);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String target, String name, String descriptor, boolean onInterface) {
      visitLine();
      Kind kind =
          opcode == Opcodes.INVOKESPECIAL && !target.equals(owner)
              ? null
              : kindOf(target, name, descriptor);
      if (kind == null) {
        super.visitMethodInsn(opcode, target, name, descriptor, onInterface);
        if (target.equals(LOGGER + "Factory") && name.equals("getLogger")) {
          super.visitLdcInsn(Type.getObjectType(LOGGER));
          super.visitMethodInsn(
              Opcodes.INVOKESTATIC,
              PROBES,
              "overheard",
              "(Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;",
              false);
          super.visitTypeInsn(Opcodes.CHECKCAST, LOGGER);
        }
        return;
      }
      String gate = GATE + gates++;
      String takes =
          opcode == Opcodes.INVOKESTATIC
              ? descriptor
              : "(L" + target + ";" + descriptor.substring(1);
      writeGate(
          gate,
          takes,
          site(kind),
          out -> out.visitMethodInsn(opcode, target, name, descriptor, onInterface));
      super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, gate, takes, isInterface);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      super.visitMaxs(stack + 3, locals);
    }
  }

  /** A call that is left out returns true: it succeeded. */
  private void writeGate(String name, String descriptor, int site, Consumer<MethodVisitor> call) {
    MethodVisitor out =
        super.visitMethod(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            name,
            descriptor,
            null,
            null);
    int exit = Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN);
    Label leftOut = new Label();
    out.visitLdcInsn(site);
    out.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "isChanged", "(I)Z", false);
    out.visitJumpInsn(Opcodes.IFNE, leftOut);
    int slots = 0;
    for (Type argument : Type.getArgumentTypes(descriptor)) {
      out.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slots);
      slots += argument.getSize();
    }
    call.accept(out);
    out.visitInsn(exit);
    out.visitLabel(leftOut);
    out.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    out.visitInsn(Opcodes.ICONST_1);
    out.visitInsn(exit);
    out.visitMaxs(slots + 1, slots);
  }
}
