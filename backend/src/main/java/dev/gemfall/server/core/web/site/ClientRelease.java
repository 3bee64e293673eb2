package dev.gemfall.server.core.web.site;

import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.language.MessageFiles;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * The files of the game's client, and an id that changes with any of them. Each is served with that id in a header, by
 * which the service worker keeps the files of two releases apart.
 */
@Component
class ClientRelease extends OncePerRequestFilter {
    static final String WORKER = "/service-worker.js";

    private static final String ROOT = "/static";
    private static final List<String> NOT_THE_GAMES = List.of("/admin/", "/embed/", "/rules/", "/icons/");

    private final String id;
    private final SortedSet<String> files;

    ClientRelease() throws IOException {
        SortedMap<String, String> digests = new TreeMap<>();
        for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath*:" + ROOT + "/**/*.*")) {
            String url = file.getURL().toString();
            String path = url.substring(url.lastIndexOf(ROOT + "/") + ROOT.length());
            if (NOT_THE_GAMES.stream().noneMatch(path::startsWith)) {
                digests.putIfAbsent(path, DigestUtils.md5DigestAsHex(file.getContentAsByteArray()));
            }
        }
        id = DigestUtils.md5DigestAsHex(digests.toString().getBytes(StandardCharsets.UTF_8));
        files = new TreeSet<>(digests.keySet());
        files.removeAll(List.of(WORKER, "/index.html"));
        files.addAll(List.of("/", "/skin/palette.css"));
        MessageFiles.NAMES.forEach(name -> files.add("/messages/" + name + ".json"));
    }

    /** With the paths that a browser needs to start the game offline. */
    Map<String, Object> toTree() {
        return TreeBuilder.of("id", id).and("files", files).build();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (files.contains(request.getServletPath())) {
            response.setHeader("Gemfall-Release", id);
        }
        chain.doFilter(request, response);
    }
}
