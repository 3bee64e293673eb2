package dev.gemfall.server.core.setting;

import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface SettingRepository extends JpaRepository<SettingEntity, String> {
    @Query(value = "SELECT document FROM setting WHERE name = ?1 FOR NO KEY UPDATE", nativeQuery = true)
    String holdDocument(String name);

    /** Its document is null if it still has the known digest. */
    @Query(
            value = "SELECT digest, CASE WHEN digest <> ?2 THEN document END AS document FROM setting WHERE name = ?1",
            nativeQuery = true)
    Version readUnless(String name, String knownDigest);

    interface Version {
        String getDigest();

        @Nullable
        String getDocument();
    }
}
