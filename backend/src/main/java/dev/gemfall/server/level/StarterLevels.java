package dev.gemfall.server.level;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.database.CannotStart;
import dev.gemfall.server.database.Locks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Loads the levels that ship with Gemfall, each only once, so that an upgrade adds new ones and overwrites none. */
@Component
class StarterLevels implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(StarterLevels.class);

    private final List<Resource> files;
    private final Resource poolFile;
    private final LevelCatalogue catalogue;
    private final Locks locks;
    private final JsonMapper json;

    StarterLevels(
            @Value("classpath*:db/content/levels/*.json") Resource[] files,
            @Value("classpath:db/content/pool/Levels.json") Resource poolFile,
            LevelCatalogue catalogue,
            Locks locks,
            JsonMapper json) {
        this.files = Stream.of(files)
                .sorted(Comparator.comparing(StarterLevels::name))
                .toList();
        this.poolFile = poolFile;
        this.catalogue = catalogue;
        this.locks = locks;
        this.json = json;
    }

    @Override
    @Transactional
    public void afterSingletonsInstantiated() {
        locks.hold("starter levels");
        int added = 0;
        for (Resource file : files) {
            // The file 02-morning-dew.json is the level morning-dew; its number only orders it.
            added += add(name(file).replaceFirst("^\\d+-", "").replaceFirst("\\.json$", ""), read(file));
        }
        for (JsonNode level : json.readTree(read(poolFile)).path("levels")) {
            String words = level.path("name").asString().toLowerCase(Locale.ROOT);
            added += add("pool-" + words.replaceAll("[^a-z0-9]+", "-"), level.toString());
        }
        if (added > 0) {
            LOG.info("Added {} starter levels", added);
        }
    }

    private int add(String id, String document) {
        try {
            return catalogue.addIfAbsent(id, document) ? 1 : 0;
        } catch (BadDocument | JacksonException bad) {
            throw new CannotStart(
                    "The starter level " + id + " is not valid. " + bad.getMessage(), "Correct its file.", bad);
        }
    }

    private static String name(Resource file) {
        return Objects.requireNonNull(file.getFilename());
    }

    private static String read(Resource file) {
        try {
            return file.getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
