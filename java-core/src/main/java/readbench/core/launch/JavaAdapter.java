package readbench.core.launch;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A subclass of the Java runner's {@code Adapter} that calls the user's function directly. It is written as bytecode,
 * since no source can name the class of a compact source file.
 */
record JavaAdapter(JavaCall function, Optional<JavaCall> list) {
    private static final ClassDesc BASE = ClassDesc.of("readbench.runner.code.Adapter");
    private static final MethodTypeDesc CALL = MethodTypeDesc.of(CD_Object, CD_Object, CD_Object);

    static JavaAdapter of(JavaFunction.Functions found, JavacTask task) {
        return new JavaAdapter(JavaCall.of(found.function(), task), found.list().map(list -> JavaCall.of(list, task)));
    }

    /** In the owner's package, so that the function need not be public. */
    String className() {
        return function.owner() + "$$Adapter";
    }

    void writeUnder(Path folder) throws IOException {
        ClassDesc self = ClassDesc.of(className());
        MethodTypeDesc init = MethodTypeDesc.of(CD_void, CD_String, CD_String, CD_boolean);
        byte[] bytes = ClassFile.of().build(self, adapter -> {
            adapter.withSuperclass(BASE);
            adapter.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    ClassFile.ACC_PRIVATE,
                    code -> code.aload(0)
                            .loadConstant(function.owner())
                            .loadConstant(function.name())
                            .loadConstant(list.isPresent() ? 1 : 0)
                            .invokespecial(BASE, INIT_NAME, init)
                            .return_());
            adapter.withMethodBody(
                    CLASS_INIT_NAME,
                    MTD_void,
                    ClassFile.ACC_STATIC,
                    code -> code.new_(self)
                            .invokespecial(self, INIT_NAME, MTD_void)
                            .return_());
            adapter.withMethodBody("call", CALL, ClassFile.ACC_PROTECTED, function::write);
            list.ifPresent(call -> adapter.withMethodBody("callList", CALL, ClassFile.ACC_PROTECTED, call::write));
        });
        Files.write(folder.resolve(className().replace('.', '/') + ".class"), bytes);
    }
}
