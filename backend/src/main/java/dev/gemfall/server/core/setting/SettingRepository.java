package dev.gemfall.server.core.setting;

import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface SettingRepository extends JpaRepository<SettingEntity, String> {
    @Query(value = "SELECT document FROM setting WHERE name = ?1 FOR NO KEY UPDATE", nativeQuery = true)
    String holdDocument(String name);
}
