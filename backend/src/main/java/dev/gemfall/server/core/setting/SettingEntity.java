package dev.gemfall.server.core.setting;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "setting")
class SettingEntity {
    @Id
    private String name;

    private String document;

    /** For JPA. */
    protected SettingEntity() {}

    SettingEntity(String name, String document) {
        this.name = name;
        this.document = document;
    }

    String document() {
        return document;
    }
}
