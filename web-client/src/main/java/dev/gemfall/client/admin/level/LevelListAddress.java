package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.LevelListing;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a game's levels the list shows, as in {@code #/levels/of/match/retired/51} or
 * {@code #/levels/of/match/search/1/plum}.
 *
 * @param view a status, {@link #NUMBER} or {@link #SEARCH}
 * @param place the page is the one that has this place, from 1
 * @param words what is searched for
 */
record LevelListAddress(String mode, String view, int place, String words) {
    static final String PREFIX = "of/";
    static final String PUBLISHED = "published";

    /** The published levels, with the one at the place picked out. */
    static final String NUMBER = "number";

    static final String SEARCH = "search";
    static final int PAGE_SIZE = 50;

    private static final List<String> VIEWS = List.of(PUBLISHED, "draft", "retired", NUMBER, SEARCH);

    static LevelListAddress of(String mode, String view) {
        return new LevelListAddress(mode, view, 1, "");
    }

    static LevelListAddress ofNumber(String mode, int number) {
        return new LevelListAddress(mode, NUMBER, number, "");
    }

    /** Where a level is. Only a published one's page is known. */
    static LevelListAddress ofLevel(AdminLevel level) {
        Integer number = level.number();
        return number == null ? of(level.mode(), level.status()) : ofNumber(level.mode(), number);
    }

    /** For what an admin has typed: a level's number, or part of a name or an id. */
    static LevelListAddress finding(String mode, String typed) {
        String words = typed.trim();
        if (Numbers.parse(words) > 0) {
            return ofNumber(mode, Numbers.parse(words));
        }
        return new LevelListAddress(mode, words.isEmpty() ? PUBLISHED : SEARCH, 1, words);
    }

    /** From what follows {@code #/levels/}. */
    static LevelListAddress parse(String argument) {
        String[] parts = {"", "", "", "", ""};
        String[] given = argument.split("/", parts.length);
        System.arraycopy(given, 0, parts, 0, given.length);
        return new LevelListAddress(
                parts[1],
                VIEWS.contains(parts[2]) ? parts[2] : PUBLISHED,
                Math.max(1, Numbers.parse(parts[3])),
                parts[4]);
    }

    LevelListAddress in(String otherMode) {
        return new LevelListAddress(otherMode, view, place, words);
    }

    LevelListAddress at(int otherPlace) {
        return new LevelListAddress(mode, isInOrder() ? PUBLISHED : view, otherPlace, words);
    }

    /** Whether the rows are a stretch of the order of play. */
    boolean isInOrder() {
        return view.equals(PUBLISHED) || view.equals(NUMBER);
    }

    /** Null for a search, which finds levels of any. */
    @Nullable
    String status() {
        return isInOrder() ? PUBLISHED : view.equals(SEARCH) ? null : view;
    }

    ApiRequest<LevelListing> request(@Nullable String status) {
        return AdminRoutes.searchLevels(
                mode, status, words.isEmpty() ? null : AdminApi.encode(words), place, PAGE_SIZE);
    }

    String route() {
        return LevelsSection.ROUTE + PREFIX + mode + "/" + view + "/" + place
                + (words.isEmpty() ? "" : "/" + AdminApi.encode(words));
    }
}
