package dev.gemfall.client.admin;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiRequest;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AdminArchitectureTest {
    private static final JavaClasses ADMIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gemfall.client.admin");

    @Test
    void pagesSpellOutNoRoutes() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(AdminApi.class)
                .should()
                .callConstructor(ApiRequest.class, String.class, String.class, Object.class, Function.class)
                .check(ADMIN);
    }

    @Test
    void thePartsOfAPageTakeWhatTheyUseAndNotItsContext() {
        noClasses()
                .that()
                .haveNameMatching(".*(Dialogs?|Panel|Chart|Row|Fields|Actions|Slot|Picker|Previews?|Report)")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(PageContext.class)
                .check(ADMIN);
    }
}
