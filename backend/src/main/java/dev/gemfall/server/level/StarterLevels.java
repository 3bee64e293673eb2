package dev.gemfall.server.level;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.database.CannotStart;
import dev.gemfall.server.database.Locks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.JacksonException;

/** Loads the levels that ship with Gemfall, each only once, so that an upgrade adds new ones and overwrites none. */
@Component
class StarterLevels implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(StarterLevels.class);

    private final Map<String, Resource> filesByName = new TreeMap<>();
    private final LevelCatalogue catalogue;
    private final Locks locks;

    StarterLevels(
            @Value("classpath*:db/content/levels/*.json") Resource[] files, LevelCatalogue catalogue, Locks locks) {
        for (Resource file : files) {
            filesByName.put(Objects.requireNonNull(file.getFilename()), file);
        }
        this.catalogue = catalogue;
        this.locks = locks;
    }

    @Override
    @Transactional
    public void afterSingletonsInstantiated() {
        locks.hold("starter levels");
        int added = 0;
        for (Map.Entry<String, Resource> file : filesByName.entrySet()) {
            added += load(file.getKey(), file.getValue()) ? 1 : 0;
        }
        if (added > 0) {
            LOG.info("Added {} starter levels", added);
        }
    }

    /** The file {@code 02-morning-dew.json} is the level {@code morning-dew}; its number only orders it. */
    private boolean load(String name, Resource file) {
        String id = name.replaceFirst("^\\d+-", "").replaceFirst("\\.json$", "");
        try {
            return catalogue.addIfAbsent(id, file.getContentAsString(StandardCharsets.UTF_8));
        } catch (IOException | BadDocument | JacksonException bad) {
            throw new CannotStart(
                    "The starter level " + name + " is not valid. " + bad.getMessage(), "Correct the file.", bad);
        }
    }
}
