create table crossword (
    id             uuid primary key,
    owner_id       uuid references player on delete set null,
    origin         varchar(16) not null,
    daily_date     date,
    language       varchar(35) not null,
    category       varchar,
    difficulty     varchar(16) not null,
    browser_id     varchar,
    content_format integer not null,
    content        varchar not null,
    created_at     timestamp with time zone not null,
    unique (daily_date, language)
);
create index crossword_by_owner on crossword (owner_id, origin, created_at, id);

create table crossword_game (
    id           uuid primary key,
    player_id    uuid not null references player on delete cascade,
    version      bigint not null,
    state_format integer not null,
    ranked       boolean not null,
    daily_date   date,
    start_time   timestamp with time zone not null,
    end_time     timestamp with time zone,
    end_reason   varchar(16),

    crossword_id   uuid not null references crossword,
    letters        varchar not null,
    penalties      varchar not null,
    elapsed_millis bigint not null,
    paused         boolean not null,
    saved_at       timestamp with time zone not null,
    score          integer,
    speed          double precision not null,
    accuracy       double precision not null,
    replay         boolean not null
);
create index crossword_game_newest on crossword_game (player_id, start_time, id);
create index crossword_game_unfinished on crossword_game (player_id, end_time);
create index crossword_game_dailies on crossword_game (player_id, daily_date);
create index crossword_game_by_puzzle on crossword_game (crossword_id, player_id);

-- crossword_id is text because it also holds the ids that a browser's profile brings.
create table solved_crossword (
    player_id    uuid not null references player on delete cascade,
    crossword_id varchar(100) not null,
    fingerprint  varchar(64),
    primary key (player_id, crossword_id)
);
create index solved_crossword_by_content on solved_crossword (player_id, fingerprint);

create table solved_word (
    player_id uuid not null references player on delete cascade,
    language  varchar(35) not null,
    category  varchar(100) not null,
    word      varchar(100) not null,
    primary key (player_id, language, category, word)
);
