package readbench.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Data flows one way: options, plan, files, runs, checked results, statistics, report. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("readbench");

    /** Each may use only those before it. */
    private static final List<String> CORE = List.of(
            "libc",
            "protocol",
            "host",
            "fileset",
            "runtime",
            "settings",
            "launch",
            "docker",
            "check",
            "conformance",
            "plan",
            "store",
            "measure",
            "cli");

    @Test
    void theCoresPackagesDependOneWay() {
        for (int i = 0; i < CORE.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage("readbench.core." + CORE.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(CORE.stream()
                            .skip(i + 1L)
                            .map(name -> "readbench.core." + name)
                            .toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("readbench.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noTwoTypesHaveOneName() {
        assertThat(PRODUCT.stream().map(type -> type.getSimpleName()).filter(name -> name.matches("[A-Z].*")))
                .doesNotHaveDuplicates();
    }

    @Test
    void nothingShadedIsUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..shaded..")
                .check(PRODUCT);
    }

    @Test
    void statisticsDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("readbench.report.stats", "readbench.report.analysis")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io", "java.nio.file")
                .check(PRODUCT);
    }

    @Test
    void onlyTheDockerLauncherKnowsDocker() {
        noClasses()
                .that()
                .resideOutsideOfPackage("readbench.core.docker")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.testcontainers..", "com.github.dockerjava..")
                .check(PRODUCT);
    }
}
