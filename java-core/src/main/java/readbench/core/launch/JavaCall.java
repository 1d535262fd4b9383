package readbench.core.launch;

import static java.lang.constant.ConstantDescs.CD_void;

import com.sun.source.util.JavacTask;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Locale;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeMirror;

/**
 * A call of one of the user's static methods, as bytecode.
 *
 * @param boxed the result's type, or its wrapper class if that is primitive
 */
record JavaCall(String owner, boolean ownerIsInterface, String name, MethodTypeDesc type, ClassDesc boxed) {
    static JavaCall of(ExecutableElement function, JavacTask task) {
        var owner = (TypeElement) Objects.requireNonNull(function.getEnclosingElement());
        TypeMirror result = function.getReturnType();
        return new JavaCall(
                owner.getQualifiedName().toString(),
                owner.getKind().isInterface(),
                function.getSimpleName().toString(),
                MethodTypeDesc.of(
                        descriptor(result, task),
                        function.getParameters().stream()
                                .map(parameter -> descriptor(parameter.asType(), task))
                                .toList()),
                descriptor(
                        result.getKind().isPrimitive()
                                ? task.getTypes()
                                        .boxedClass((PrimitiveType) result)
                                        .asType()
                                : result,
                        task));
    }

    /** Writes the body of a method whose parameters and result are objects. */
    void write(CodeBuilder code) {
        for (int at = 0; at < type.parameterCount(); at++) {
            code.aload(at + 1).checkcast(type.parameterType(at));
        }
        code.invokestatic(ClassDesc.of(owner), name, type, ownerIsInterface);
        if (type.returnType().equals(CD_void)) {
            code.aconst_null();
        } else if (type.returnType().isPrimitive()) {
            code.invokestatic(boxed, "valueOf", MethodTypeDesc.of(boxed, type.returnType()));
        }
        code.areturn();
    }

    private static ClassDesc descriptor(TypeMirror type, JavacTask task) {
        TypeMirror erased = task.getTypes().erasure(type);
        return switch (erased.getKind()) {
            case ARRAY ->
                descriptor(((ArrayType) erased).getComponentType(), task).arrayType();
            case DECLARED ->
                ClassDesc.of(task.getElements()
                        .getBinaryName((TypeElement) task.getTypes().asElement(erased))
                        .toString());
            default ->
                Class.forPrimitiveName(erased.getKind().name().toLowerCase(Locale.ROOT))
                        .describeConstable()
                        .orElseThrow();
        };
    }
}
