package dev.gridhall.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.support.Client;
import dev.gridhall.support.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The model of one life, with the rules that several actions share. */
final class World {
    final TestServer server;
    final Kind favourite;
    final List<Person> people = new ArrayList<>();
    final List<Play> plays = new ArrayList<>();
    final List<Contest> contests = new ArrayList<>();
    final List<Classroom> groups = new ArrayList<>();
    final List<Link> links = new ArrayList<>();

    /** By id. It keeps those who have left, since no table may still show them. */
    final Map<String, String> names = new HashMap<>();

    private int lastNumber;

    World(TestServer server, Kind favourite) {
        this.server = server;
        this.favourite = favourite;
    }

    Instant now() {
        return TestServer.clock().instant();
    }

    void advance(Duration time) {
        TestServer.clock().advance(time);
    }

    /** Tells the games, challenges and groups of a story apart. */
    int nextNumber() {
        return ++lastNumber;
    }

    Person admit(long birth, Client client, ZoneId zone) {
        List<String> firstNames = List.of("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon");
        int round = names.size() / firstNames.size();
        Person person = new Person(
                birth, firstNames.get(names.size() % firstNames.size()) + (round == 0 ? "" : round), client, zone);
        people.add(person);
        names.put(client.id().toString(), person.name);
        return person;
    }

    /** Notes the answers in a game that a reply holds, whatever the rules say that it should hold. */
    void look(Person reader, Play play, JsonNode game) {
        if (game.hasNonNull("solution")
                || game.hasNonNull("finalHurdleAnswer")
                || game.path("board").toString().contains("m")) {
            reader.see(play.content, play, now());
        }
    }

    /** Whoever else has a practice puzzle can tell its player the answers. */
    void share(String puzzleId, Person taker) {
        links.stream()
                .filter(link -> link.id.equals(puzzleId) && link.madeFor != null && link.madeFor != taker)
                .forEach(link -> link.madeFor.see(link.content, null, now()));
    }

    /** A daily that was begun on its date counts for it until two hours past midnight. */
    LocalDate countedDate(Person person, Play play) {
        boolean inGrace = person.dateAt(play.start).equals(play.daily)
                && person.dateAt(now().minus(Duration.ofHours(2))).equals(play.daily);
        return inGrace ? play.daily : person.dateAt(now());
    }

    /** Ends a game that another takes the place of. That shows no answers. */
    void setAside(Play play) {
        play.movedAt(now());
        play.setAside = true;
        end(play, play.owner, "manual-stop");
    }

    void end(Play play, Person mover, String reason) {
        play.end = now();
        play.endReason = reason;
        boolean stopped = reason.equals("manual-stop");
        boolean boardHasClosed =
                play.daily != null && play.daily.isBefore(LocalDate.ofInstant(now(), ZoneOffset.ofHours(-12)));
        play.eligible &= !play.setAside && !boardHasClosed && !(stopped && play.moves == 1);
        if (!play.setAside) {
            boolean withheld = play.withholdsAnswers(now()) && !reason.equals("completed");
            play.owner.see(play.content, play, withheld ? play.contest.closesAt : now());
        }
        if (play.contest != null) {
            play.contest.attempts.values().stream()
                    .filter(attempt -> attempt.play == play)
                    .forEach(attempt -> attempt.seconds = play.boardSeconds());
        }
        if (play.hasResult()) {
            for (Person person : play.isShared() ? play.writers : Set.of(mover)) {
                LocalDate date = person == mover ? countedDate(person, play) : person.dateAt(now());
                record(person, play, date);
                if (!stopped) {
                    person.days.add(date);
                }
            }
        }
    }

    /** A player has at most one game in play on a puzzle, a daily or a challenge that is still there. */
    void requireNoTwin(Play play) {
        if (!play.isShared() && (play.contest == null || contests.contains(play.contest))) {
            assertThat(plays)
                    .as("Two games in play: %s has a twin of %s", play.owner, play)
                    .noneMatch(other -> other != play
                            && other.owner == play.owner
                            && other.isActive()
                            && !other.isShared()
                            && other.isSameGameAs(play));
        }
    }

    private void record(Person person, Play play, LocalDate date) {
        Earned result = new Earned(play.id(), play, now(), date, person.zone);
        result.score = play.score;
        result.seconds = play.solving == null ? play.secondsPlayed : play.timer;
        result.firstSolve = play.solving != null
                && !play.isShared()
                && person.firstSolveOf(play.content).isEmpty();
        person.results.add(result);
        if (result.firstSolve) {
            result.perfect = play.solving.isPerfect();
            Person.Figures withThisOne = person.figures(play.kind);
            result.verifiable = play.solving.points(1, 1);
            result.score = Math.max(50, play.solving.points(withThisOne.speed(), withThisOne.accuracy()));
        }
    }

    /** A crossword that others can reach by its id. */
    static final class Link implements Thing {
        final String id;
        final String content;
        final Kind kind;
        final String label;

        /** The player of a practice puzzle. */
        Person madeFor;

        private final long birth;

        Link(long birth, String id, String content, Kind kind, String label) {
            this.birth = birth;
            this.id = id;
            this.content = content;
            this.kind = kind;
            this.label = label;
        }

        @Override
        public long birth() {
            return birth;
        }
    }
}
