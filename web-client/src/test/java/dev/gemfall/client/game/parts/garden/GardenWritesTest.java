package dev.gemfall.client.game.parts.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Garden;
import dev.gemfall.client.shared.platform.Network;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GardenWritesTest {
    private final FakePlatform fake = new FakePlatform();
    private final GardenWrites writes = new GardenWrites(new PlayerApi(fake.platform()));
    private final List<ApiResponse<Garden>> replies = new ArrayList<>();

    @Test
    void aTaskWhoseAnswersWereLostCountsIfTheGardenHasIt() {
        writes.reach("gate", 2, replies::add);
        loseAnswersAndFind(SampleGardens.with(0, 1));

        assertThat(replies).singleElement().matches(ApiResponse::isOk);
    }

    @Test
    void andOtherwiseDoesNot() {
        writes.reach("gate", 2, replies::add);
        loseAnswersAndFind(SampleGardens.with(2, 0));
        writes.changeLook("gate", 2, replies::add);
        loseAnswersAndFind(SampleGardens.with(0, 1));

        assertThat(replies).hasSize(2).noneMatch(ApiResponse::isOk);
    }

    private void loseAnswersAndFind(GardenProgress garden) {
        while (fake.calls.element().request().method().equals("POST")) {
            fake.calls.remove().answer(Network.UNREACHABLE, "");
            fake.pass(10);
        }
        fake.calls.remove().answer(200, SampleGardens.json(garden));
    }
}
