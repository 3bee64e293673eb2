package dev.gemfall.server.core.database;

/** Is told before migrations change a database that an earlier release has used. An exception stops the start. */
public interface SchemaUpgradeListener {
    /** Gets the number of the last migration that the database has had. */
    void beforeUpgradeFrom(String schemaVersion);
}
