package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ProjectVersionTest {
    /** A snapshot comes before the release of the same number. */
    @Test
    void thePomIsNotBehindAnyKeptRelease() throws IOException, XPathExpressionException {
        Version project = Version.parse(XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate("/*/*[local-name() = 'version']", new InputSource("../pom.xml")));

        assertThat(KeptRelease.all())
                .isNotEmpty()
                .allSatisfy(release -> assertThat(project).isGreaterThanOrEqualTo(Version.parse(release.toString())));
    }
}
