package dev.gemfall.client.admin.form;

/** The names under which the server keeps its settings. */
public final class SettingNames {
    public static final String ECONOMY = "economy";
    public static final String POOL_CONFIG = "pool-config";
    public static final String NAMES = "names";
    public static final String PAGES = "pages";
    public static final String TRANSLATIONS = "translations";
    public static final String ROAD = "road";
    public static final String GARDEN = "garden";
    public static final String SHOP = "shop";
    public static final String EVENTS = "events";
    public static final String OBJECT_SETS = "object-sets";

    private SettingNames() {}
}
