package dev.gridhall.crossword.drafts;

import dev.gridhall.crossword.authoring.DrawnGrid;
import dev.gridhall.crossword.authoring.GridWarning;
import dev.gridhall.crossword.drafts.Drafts.DraftTitle;
import dev.gridhall.crossword.puzzle.UploadSwitch;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.retry.Retries;
import dev.gridhall.platform.text.PlainText;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Keeps players' drafts. A save names the version that it changes, so one device never overwrites another's work. */
@Service
class DraftService implements PersonalData {

    /** In characters of JSON: about three times a 21 by 21 grid with long clues and hints. */
    private static final int MAX_LENGTH = 100_000;

    private final Drafts drafts;
    private final Players players;
    private final UploadSwitch uploadSwitch;
    private final Retries retries;
    private final TransactionSteps steps;
    private final Limits limits;
    private final JsonMapper json;
    private final Clock clock;

    DraftService(
            Drafts drafts,
            Players players,
            UploadSwitch uploadSwitch,
            Retries retries,
            TransactionSteps steps,
            Limits limits,
            JsonMapper json,
            Clock clock) {
        this.drafts = drafts;
        this.players = players;
        this.uploadSwitch = uploadSwitch;
        this.retries = retries;
        this.steps = steps;
        this.limits = limits;
        this.json = json;
        this.clock = clock;
    }

    Draft create(KeyedRequest keyed, DraftContent content) {
        PlayerId playerId = keyed.playerId();
        UUID id = retries.createOnce(keyed, () -> {
            uploadSwitch.requireOpenTo(playerId);
            String encoded = encode(content);
            DraftTitle title = titleOf(UUID.randomUUID(), content, content.drawn());
            return () -> {
                players.lock(playerId);
                requireRoom(playerId);
                drafts.add(playerId, title, encoded);
                return title.id();
            };
        });
        return read(playerId, id);
    }

    Page<DraftTitle> list(PlayerId playerId, Paging paging) {
        return Page.slice(drafts.of(playerId), paging);
    }

    Draft read(PlayerId playerId, UUID id) {
        return find(playerId, id).orElseThrow(() -> notFound(id));
    }

    Draft save(PlayerId playerId, UUID id, int version, DraftContent content) {
        uploadSwitch.requireOpenTo(playerId);
        String encoded = encode(content);
        DrawnGrid grid = content.drawn();
        DraftTitle title = titleOf(id, content, grid);
        if (!drafts.replace(playerId, title, encoded, version)) {
            int current =
                    drafts.find(playerId, id).orElseThrow(() -> notFound(id)).version();
            throw Reason.DRAFT_CHANGED.because(
                    "The draft is at version %d, not %d. Read it again.".formatted(current, version));
        }
        return new Draft(id, version + 1, title.updatedAt(), content, grid.warnings());
    }

    void delete(PlayerId playerId, UUID id) {
        if (!drafts.delete(playerId, id)) {
            throw notFound(id);
        }
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of(
                "crosswordDrafts", drafts.of(playerId).stream().flatMap(title -> find(playerId, title.id()).stream()));
    }

    @Override
    public boolean hasProgress(PlayerId playerId) {
        return !drafts.of(playerId).isEmpty();
    }

    /** A merge loses no draft, even if the account then has more than the limit. */
    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        steps.forEach(drafts.of(guestId).stream(), title -> drafts.transfer(title.id(), playerId));
    }

    /** Drafts can be long, so each is a statement of its own, after which the transaction may commit. */
    @Override
    public void erase(PlayerId playerId) {
        steps.forEach(drafts.of(playerId).stream(), title -> drafts.delete(playerId, title.id()));
    }

    private Optional<Draft> find(PlayerId playerId, UUID id) {
        return drafts.find(playerId, id).map(stored -> {
            DraftContent content = json.readValue(stored.content(), DraftContent.class);
            return new Draft(
                    id,
                    stored.version(),
                    stored.updatedAt(),
                    content,
                    content.drawn().warnings());
        });
    }

    private String encode(DraftContent content) {
        String encoded = json.writeValueAsString(content);
        if (encoded.length() > MAX_LENGTH) {
            throw Reason.TOO_LARGE
                    .because("The draft takes %d characters as JSON; the limit is %d."
                            .formatted(encoded.length(), MAX_LENGTH))
                    .breaking(BrokenRule.LENGTH)
                    .atMost(MAX_LENGTH);
        }
        return encoded;
    }

    private DraftTitle titleOf(UUID id, DraftContent content, DrawnGrid grid) {
        String title = PlainText.orNull(PlainText.clean(Objects.toString(content.title(), "")));
        return new DraftTitle(id, title, grid.rows(), grid.cols(), clock.instant());
    }

    private void requireRoom(PlayerId playerId) {
        if (drafts.of(playerId).size() >= limits.drafts()) {
            throw Reason.TOO_MANY_DRAFTS
                    .because("You have reached the limit of %d drafts. Delete one first.".formatted(limits.drafts()))
                    .atMost(limits.drafts());
        }
    }

    private static Refusal notFound(UUID id) {
        return Reason.NOT_FOUND.because("You have no draft " + id + ".");
    }

    @Schema(name = "CrosswordDraft")
    record Draft(
            UUID id,

            @Schema(description = "Send it with the next save.")
            int version,

            Instant updatedAt,
            DraftContent content,
            List<GridWarning> warnings) {}
}
