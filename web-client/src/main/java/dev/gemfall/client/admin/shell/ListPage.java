package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.PageAdminLevel;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of any list. The generated pages have these two fields, but no type in common. */
public record ListPage<T>(List<T> items, @Nullable String next) {
    /** The most items that the server puts on a page. */
    public static final int LARGEST = 200;

    public static <P, T> ApiRequest<ListPage<T>> of(
            ApiRequest<P> route, Function<P, List<T>> items, Function<P, @Nullable String> next) {
        return AdminApi.readAs(
                route, route.reader().andThen(page -> new ListPage<>(items.apply(page), next.apply(page))));
    }

    public static ApiRequest<ListPage<AdminLevel>> ofLevels(String mode) {
        return of(AdminRoutes.listAllLevels(mode, null, LARGEST), PageAdminLevel::items, PageAdminLevel::next);
    }
}
