-- Every migration runs on both H2 and PostgreSQL; docs/architecture.md lists what that rules out.

create table server_secret (
    name   varchar(40) primary key,
    secret bytea not null
);

create table player (
    id                  uuid primary key,
    username            varchar,
    display_name        varchar not null,
    time_zone           varchar(64) not null,
    language            varchar(35) not null,
    selected_categories varchar not null,
    default_difficulty  varchar(16) not null,
    points              bigint not null,
    total_solved        integer not null,
    perfect_games       integer not null,
    timed_solves        integer not null,
    total_seconds       bigint not null,
    streak_length       integer not null,
    max_streak          integer not null,
    streak_first_day    date,
    streak_first_zone   varchar(64),
    streak_last_day     date,
    last_played_at      timestamp with time zone,
    last_played_zone    varchar(64),
    profile_imported    boolean not null,
    created_at          timestamp with time zone not null,
    last_seen_at        timestamp with time zone not null
);

create table played_day (
    player_id uuid not null references player on delete cascade,
    played_on date not null,
    primary key (player_id, played_on)
);

create table history_entry (
    id           uuid primary key,
    player_id    uuid not null references player on delete cascade,
    game         varchar(32) not null,
    game_id      uuid,
    end_reason   varchar(16) not null,
    ranked       boolean not null,
    daily_date   date,
    score        bigint not null,
    time_seconds bigint not null,
    details      varchar not null,
    played_on    date not null,
    end_time     timestamp with time zone not null
);
create index history_entry_newest on history_entry (player_id, end_time, id);
create index history_entry_by_day on history_entry (player_id, played_on, game, ranked);

create table credentials (
    id            uuid primary key,
    player_id     uuid not null unique references player on delete cascade,
    username_key  varchar(255) not null unique,
    password_hash varchar(255) not null,
    recovery_hash varchar(64) not null
);

create table refresh_token (
    id         uuid primary key,
    token_hash varchar(64) not null unique,
    player_id  uuid not null references player on delete cascade,
    sign_in_id uuid not null,
    generation integer not null,
    used_at    timestamp with time zone,
    expires_at timestamp with time zone not null
);
create index refresh_token_by_player on refresh_token (player_id, sign_in_id);
create index refresh_token_by_expiry on refresh_token (expires_at);

-- Names no player, so that it can outlive a deleted account until the access tokens have expired.
create table revoked_sign_in (
    sign_in_id uuid primary key,
    revoked_at timestamp with time zone not null
);
create index revoked_sign_in_by_time on revoked_sign_in (revoked_at);

create table stored_reply (
    player_id       uuid not null references player on delete cascade,
    idempotency_key varchar(255) not null,
    fingerprint     bytea not null,
    status          integer not null,
    location        varchar(255),
    etag            varchar(32),
    deflated_body   bytea not null,
    created_at      timestamp with time zone not null,
    primary key (player_id, idempotency_key)
);
create index stored_reply_by_age on stored_reply (created_at);

-- Score and tie-break are negated, so that one ascending index holds each board in rank order.
create table leaderboard_entry (
    player_id      uuid not null references player on delete cascade,
    board          varchar(100) not null,
    minus_score    bigint not null,
    minus_tiebreak bigint not null,
    achieved_at    timestamp with time zone not null,
    details        varchar not null,
    primary key (player_id, board)
);
create index leaderboard_entry_in_order on leaderboard_entry (board, minus_score, minus_tiebreak, achieved_at, player_id);
