package org.hlscosim.cosim;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.hlscosim");

    @Test
    void modulesDependOnlyDownwardAndNothingNamesAKernel() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("fixedpoint")
                .definedBy("org.hlscosim.fixedpoint..")
                .layer("axi-bus")
                .definedBy("org.hlscosim.axi..")
                .layer("hls-model")
                .definedBy("org.hlscosim.model..")
                .layer("kernels")
                .definedBy("org.hlscosim.kernels..")
                .layer("golden")
                .definedBy("org.hlscosim.golden..")
                .layer("cosim")
                .definedBy("org.hlscosim.cosim..")
                .whereLayer("fixedpoint")
                .mayNotAccessAnyLayer()
                .whereLayer("axi-bus")
                .mayNotAccessAnyLayer()
                .whereLayer("hls-model")
                .mayOnlyAccessLayers("fixedpoint", "axi-bus")
                .whereLayer("golden")
                .mayOnlyAccessLayers("fixedpoint", "axi-bus", "hls-model")
                .whereLayer("kernels")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("kernels")
                .mayOnlyAccessLayers("fixedpoint", "axi-bus", "hls-model")
                .ensureAllClassesAreContainedInArchitecture()
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.hlscosim.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.hlscosim.cosim.cli")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }
}
