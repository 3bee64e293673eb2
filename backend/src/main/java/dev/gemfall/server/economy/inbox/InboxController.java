package dev.gemfall.server.economy.inbox;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Events")
@RestController
@RequestMapping(ApiPaths.V1 + "/me/inbox")
record InboxController(Inbox inbox, List<PrizeSource> sources) {
    @Operation(summary = "The player's prizes, gifts and news, newest first")
    @GetMapping
    Page<InboxMessage> listInbox(
            @AuthenticationPrincipal Caller caller,
            @Parameter(description = "Only those that are not claimed") @RequestParam(defaultValue = "false")
                    boolean waiting,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        sources.forEach(source -> source.sendDue(caller.id()));
        return Page.of(limit, count -> inbox.list(caller.id(), waiting, after, count), InboxMessage::id);
    }

    @Operation(summary = "Take what a message holds, or mark news as read; safe to send again")
    @PostMapping("/{id}/claim")
    @Refuses(ErrorCode.NO_SUCH_MESSAGE)
    InboxMessage claimMessage(@AuthenticationPrincipal Caller caller, @PathVariable long id) {
        return inbox.claim(caller.id(), id);
    }
}
