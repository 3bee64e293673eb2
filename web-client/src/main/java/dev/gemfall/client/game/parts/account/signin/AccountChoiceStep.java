package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.AccountChoice;
import dev.gemfall.client.shared.api.model.AccountSummary;
import dev.gemfall.client.shared.api.model.Chosen;
import dev.gemfall.client.shared.platform.Element;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows two accounts. Picking one says what becomes of the other, and only a second button goes through with it. */
final class AccountChoiceStep {
    private final Ui ui;
    private final AccountChoice choice;
    private final CardStep step;
    private final Element confirm;
    private final @Nullable Runnable logInAgain;
    private boolean keepsCurrent;

    AccountChoiceStep(PartContext context, AccountChoice choice, @Nullable Runnable logInAgain) {
        this.logInAgain = logInAgain;
        this.choice = choice;
        ui = context.ui();
        step = CardStep.open(context, "account-choice");
        confirm = step.element().find(".confirm");
    }

    void show(Consumer<Chosen> chosen, Runnable cancelled) {
        Runnable cancel = () -> {
            step.close();
            cancelled.run();
        };
        addAccount(choice.current(), true);
        addAccount(choice.other(), false);
        ui.onClick(step.element().find(".cancel"), cancel);
        ui.onClick(confirm, () -> {
            step.close();
            switch (outcome().action()) {
                case CHOOSE ->
                    chosen.accept(new Chosen().ticket(choice.ticket()).keep(keepsCurrent ? "current" : "other"));
                case LOG_IN_AGAIN -> Objects.requireNonNull(logInAgain).run();
                case CANCEL -> cancelled.run();
            }
        });
        step.element().find("h2").focus();
    }

    private void addAccount(AccountSummary account, boolean current) {
        Element button = step.element().find(".accounts").append(ui.build("account-summary"));
        button.setClass(current ? "current" : "other", true);
        ui.theme().showSprite(button.find(".face"), Widgets.faceOf(account.face()));
        button.find(".where").setText(ui.text(current ? "choice.current" : "choice.other"));
        button.find("bdi").setText(account.name());
        button.find(".level").setText(ui.text("level.number", account.level()));
        button.find(".balance").setText(ui.text("choice.coins", account.coins()));
        button.find(".since").setText(ui.text("devices.since", ui.theme().page().localTime(account.createdAt())));
        ui.onClick(button, () -> pick(current));
    }

    private void pick(boolean current) {
        keepsCurrent = current;
        AccountSummary kept = current ? choice.current() : choice.other();
        AccountSummary left = current ? choice.other() : choice.current();
        ChoiceOutcome outcome = outcome();
        step.element().find(".current").setFlag("aria-pressed", current);
        step.element().find(".other").setFlag("aria-pressed", !current);
        Element consequence = step.element().find(".consequence");
        consequence.setText(ui.text(outcome.message(), left.name()));
        consequence.setClass("warning", outcome.loses());
        boolean logsIn = outcome.action() == ChoiceOutcome.Action.LOG_IN_AGAIN;
        confirm.setText(logsIn ? ui.text("choice.logInAgain") : ui.text("choice.confirm", kept.name()));
        confirm.setClass("red", outcome.loses());
        confirm.setHidden(false);
    }

    private ChoiceOutcome outcome() {
        return keepsCurrent
                ? ChoiceOutcome.ofKeepingCurrent(choice, logInAgain != null)
                : ChoiceOutcome.ofTakingOther(choice);
    }
}
