create table staff_role (
    player_id uuid        not null references player on delete cascade,
    role      varchar(16) not null,
    primary key (player_id, role)
);

-- The log outlives the players that it names, so it has no foreign keys. A null actor is the admin token.
create table audit_entry (
    id         uuid primary key,
    actor_id   uuid,
    action     varchar(32)              not null,
    subject_id uuid,
    target     varchar,
    details    varchar,
    reason     varchar,
    done_at    timestamp with time zone not null
);
create index audit_entry_newest on audit_entry (done_at, id);
create index audit_entry_by_subject on audit_entry (subject_id);
create index audit_entry_by_actor on audit_entry (actor_id);

alter table player add column banned boolean default false not null;
alter table revoked_sign_in add column by_ban boolean default false not null;

alter table history_entry add column voided boolean default false not null;
alter table ranked_result add column voided boolean default false not null;
alter table challenge_attempt add column voided boolean default false not null;

-- Null until the results feed first hands the row out.
alter table history_entry add column feed_position bigint;
create index history_entry_feed on history_entry (feed_position, end_time, id);
create table feed_counter (
    id            integer primary key,
    last_position bigint not null
);
insert into feed_counter values (1, 0);

-- The operator's additions to the built-in list of names.
create table name_rule (
    pattern varchar primary key,
    allowed boolean not null
);

-- A report keeps what was reported, since that may be changed or deleted before anyone reads it.
create table report (
    id           uuid primary key,
    reporter_id  uuid                     not null references player on delete cascade,
    kind         varchar(16)              not null,
    subject_id   uuid references player on delete cascade,
    crossword_id uuid,
    word_index   integer,
    language     varchar(35),
    answer       varchar,
    shown_text   varchar,
    hint         varchar,
    from_bank    boolean                  not null,
    reason       varchar                  not null,
    created_at   timestamp with time zone not null,
    closed_at    timestamp with time zone
);
create index report_newest on report (created_at, id);
create index report_by_reporter on report (reporter_id);
create index report_by_subject on report (subject_id);

create table clue_correction (
    id         uuid primary key,
    language   varchar(35) not null,
    word       varchar     not null,
    wrong_text varchar     not null,
    right_text varchar     not null
);
create index clue_correction_by_language on clue_correction (language);

-- The figures of days that are over. A row is 'active', 'new' or a kind of game.
create table usage_figure (
    counted_on date        not null,
    name       varchar(64) not null,
    amount     bigint      not null,
    primary key (counted_on, name)
);
create index played_day_by_date on played_day (played_on);
create index history_entry_by_date on history_entry (played_on, game, variant, game_id);
create index player_newest on player (created_at, id);
