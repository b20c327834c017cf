openapi: 3.1.0
info:
  title: Gridhall
  description: |-
    Crosswords, minesweeper runs and Hurdle. To play from this page:

    1. Execute **POST /api/v1/auth/guest**, and copy `accessToken` from the reply.
    2. Press **Authorize** and paste it. When it expires, refresh it or take a new guest.
    3. Start a game, such as **POST /api/v1/hurdle-sessions**, and paste its `id` into a move.

    Rows and columns count from 0. An unknown field in a request is refused, and replies may gain fields. The examples of success are recorded calls, with long lists cut short and placeholders for tokens.
  license:
    name: MIT
    identifier: MIT
  version: "1"
servers:
- url: /
security:
- accessToken: []
tags:
- name: Accounts
  description: "Play as a guest at once, and register later without losing anything."
- name: Hurdle
  description: "A chain of five-letter words, each answer being the first guess at\
    \ the next."
- name: Runs
  description: "Minesweeper floors with lives, gold and a shop."
- name: Crosswords
  description: "Generated, daily and shared puzzles."
- name: Your own crosswords
  description: "Puzzles from a word list or a file, shared by their id."
- name: Profile
  description: "Level, streak, history and statistics."
- name: Dailies and leaderboards
  description: "One challenge a day for everyone, and the rankings."
- name: Groups
  description: "A class, a club or some friends, with boards of their own."
- name: Challenges
  description: "One fixed game that many play once, and its results."
- name: Co-op crosswords
  description: Up to 16 players in one grid.
- name: Browser saves
  description: Games and profiles that were kept in localStorage.
- name: Reports
  description: Tell the people who run the server what is wrong.
- name: Admin
  description: "For the bearer of `gridhall.admin.token`, or a player with the role.\
    \ Editors may use the routes that say so."
paths:
  /api/v1/auth/guest:
    post:
      tags:
      - Accounts
      summary: "Start here: create a guest and get their tokens"
      operationId: createGuest
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGuest"
            example:
              timeZone: Europe/London
              language: en
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: true
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "403":
          description: "- `sign-ups-closed`: This server takes no new players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - sign-ups-closed
              example:
                type: urn:gridhall:problem:sign-ups-closed
                title: This server takes no new players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: sign-ups-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-time-zone`: The time zone is unknown.
            - `unknown-language`: The game is not offered in this language.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-time-zone
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/auth/register:
    post:
      tags:
      - Accounts
      summary: "Register; with a guest's token, that guest keeps their id and progress"
      operationId: register
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Registration"
            example:
              username: puzzler
              password: three quiet otters
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokensWithRecoveryCode"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
                recoveryCode: <recoveryCode>
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: "- `unauthenticated`: The access token is missing, expired\
            \ or revoked."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unauthenticated
              example:
                type: urn:gridhall:problem:unauthenticated
                title: "The access token is missing, expired or revoked"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: unauthenticated
                requestId: <requestId>
        "403":
          description: |-
            - `reauthentication-required`: This needs the password, or a sign-in made just now.
            - `sign-ups-closed`: This server takes no new players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - reauthentication-required
                    - sign-ups-closed
              example:
                type: urn:gridhall:problem:sign-ups-closed
                title: This server takes no new players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: sign-ups-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `username-taken`: Someone has this username, or one that looks like it.
            - `already-registered`: The player already has a username and password.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - username-taken
                    - already-registered
              example:
                type: urn:gridhall:problem:already-registered
                title: The player already has a username and password
                status: 409
                detail: <the cause>
                instance: <the path>
                code: already-registered
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `name-not-allowed`: The name is offensive, or could pass for the staff's.
            - `unknown-time-zone`: The time zone is unknown.
            - `unknown-language`: The game is not offered in this language.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - name-not-allowed
                    - unknown-time-zone
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security:
      - {}
      - accessToken: []
  /api/v1/auth/login:
    post:
      tags:
      - Accounts
      summary: Sign in with a username and password
      operationId: login
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Login"
            example:
              username: puzzler
              password: three quiet otters
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: "- `wrong-credentials`: The username, password or code is wrong."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - wrong-credentials
              example:
                type: urn:gridhall:problem:wrong-credentials
                title: "The username, password or code is wrong"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: wrong-credentials
                requestId: <requestId>
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/auth/refresh:
    post:
      tags:
      - Accounts
      summary: Exchange a refresh token for a new pair of tokens
      operationId: refreshTokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeldToken"
            example:
              refreshToken: <refreshToken>
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: "- `invalid-refresh-token`: The refresh token is unknown, expired\
            \ or already used."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - invalid-refresh-token
              example:
                type: urn:gridhall:problem:invalid-refresh-token
                title: "The refresh token is unknown, expired or already used"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: invalid-refresh-token
                requestId: <requestId>
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/auth/resume:
    post:
      tags:
      - Accounts
      summary: "Begin a sign-in from the cookie, in a browser or installed app that\
        \ has no stored tokens"
      description: "Any request that is answered with tokens sets the cookie if it\
        \ has the header `Keep-Sign-In: cookie`. Send that header here too."
      operationId: resumeSignIn
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResumedSignIn"
              example:
                tokens:
                  playerId: ede764a8-234c-40b2-b5b8-3fbcbb513ea0
                  accessToken: <accessToken>
                  refreshToken: <refreshToken>
                  expiresIn: 315360000
                  guest: true
                waitingGuests: []
                moreGuests: false
        "400":
          $ref: "#/components/responses/malformed-request"
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/me/password:
    put:
      tags:
      - Accounts
      summary: "Change the password; every earlier token is revoked, so keep the ones\
        \ returned"
      operationId: changePassword
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasswordChange"
            example:
              currentPassword: three quiet otters
              newPassword: four loud herons
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedPassword"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
                remaining:
                  identities: []
                  hasRecoveryCode: true
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: |-
            - `unauthenticated`: The access token is missing, expired or revoked.
            - `wrong-credentials`: The username, password or code is wrong.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unauthenticated
                    - wrong-credentials
              example:
                type: urn:gridhall:problem:wrong-credentials
                title: "The username, password or code is wrong"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: wrong-credentials
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-registered`: The player has no password.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-registered
              example:
                type: urn:gridhall:problem:not-registered
                title: The player has no password
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-registered
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/auth/logout:
    post:
      tags:
      - Accounts
      summary: "Revoke this device's refresh and access tokens, and its sign-in cookie"
      operationId: logout
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeldToken"
            example:
              refreshToken: <refreshToken>
        required: true
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/auth/recover:
    post:
      tags:
      - Accounts
      summary: "Reset the password with the recovery code, and remove every other\
        \ way in"
      operationId: recoverAccount
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Recovery"
            example:
              username: puzzler
              recoveryCode: <recoveryCode>
              newPassword: three quiet otters
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecoveredAccount"
              example:
                playerId: 9bfca6f6-b5fe-46f9-a9fd-0d042194c018
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
                recoveryCode: <recoveryCode>
                removed:
                  identities: []
                  knownDevices: 2
                  signIns: 0
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: "- `wrong-credentials`: The username, password or code is wrong."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - wrong-credentials
              example:
                type: urn:gridhall:problem:wrong-credentials
                title: "The username, password or code is wrong"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: wrong-credentials
                requestId: <requestId>
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/me/merge:
    post:
      tags:
      - Accounts
      summary: "Move a guest's games and progress into this account, and delete the\
        \ guest"
      description: "Send the guest's refresh token. A repeat is `invalid-refresh-token`,\
        \ as the guest is gone."
      operationId: mergeGuest
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeldToken"
            example:
              refreshToken: <refreshToken>
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: bd858019-172b-4720-8bf1-3a4b61e1661c
                username: puzzler
                guest: false
                hasProgress: true
                hasSignInCode: false
                displayName: puzzler
                timeZone: Europe/London
                language: en
                selectedCategories: []
                defaultDifficulty: medium
                clientData: {}
                hiddenFromBoards: false
                stats:
                  points: 0
                  verifiedPoints: 0
                  level: 1
                  levelTitle:
                    en: Novice
                    ru: Новичок
                  totalSolved: 0
                  averageTime: 0
                  perfectGames: 0
                  mini:
                    totalSolved: 0
                    averageTime: 0
                    perfectGames: 0
                  streak: 0
                  maxStreak: 0
                  lastPlayed: null
                  streakMilestones: []
                  streakMilestone: null
                  nextStreakMilestone: 7
                profileImported: false
                createdAt: 2030-01-07T12:00:05Z
                lastSeenAt: 2030-01-07T12:00:40Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: |-
            - `unauthenticated`: The access token is missing, expired or revoked.
            - `invalid-refresh-token`: The refresh token is unknown, expired or already used.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unauthenticated
                    - invalid-refresh-token
              example:
                type: urn:gridhall:problem:invalid-refresh-token
                title: "The refresh token is unknown, expired or already used"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: invalid-refresh-token
                requestId: <requestId>
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-a-guest`: Only a guest can be merged into another player, or have a sign-in code.
            - `too-many-groups`: The player has reached the limit of groups.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-a-guest
                    - too-many-groups
              example:
                type: urn:gridhall:problem:too-many-groups
                title: The player has reached the limit of groups
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-groups
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/recovery-code:
    post:
      tags:
      - Accounts
      summary: Get a new recovery code; the old one stops working
      operationId: replaceRecoveryCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Confirmation"
            example:
              password: three quiet otters
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewRecoveryCode"
              example:
                recoveryCode: <recoveryCode>
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: |-
            - `unauthenticated`: The access token is missing, expired or revoked.
            - `wrong-credentials`: The username, password or code is wrong.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unauthenticated
                    - wrong-credentials
              example:
                type: urn:gridhall:problem:wrong-credentials
                title: "The username, password or code is wrong"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: wrong-credentials
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-registered`: The player has no password.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-registered
              example:
                type: urn:gridhall:problem:not-registered
                title: The player has no password
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-registered
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/auth/providers:
    get:
      tags:
      - Accounts
      summary: List the OpenID Connect providers that players can sign in with
      operationId: listProviders
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInProviderPage"
              example:
                items:
                - id: example
                  name: Example
                  issuer: http://127.0.0.1:38615
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/auth/oidc/authorize:
    post:
      tags:
      - Accounts
      summary: "Begin a provider's code flow, with PKCE"
      operationId: beginCodeFlow
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAuthorization"
            example:
              provider: example
              redirectUri: https://puzzles.example/
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Authorization"
              example:
                authorizationUrl: http://127.0.0.1:38615/authorize?response_type=code&scope=openid&client_id=web&redirect_uri=https%3A%2F%2Fpuzzles.example%2F&state=VU2yIcKR6m7cX2rEVXyLKM-Yjmc6_Mol6mS_bkV_0PQ&nonce=e5147397404c2abca10d403879bf41d92a4b01df96735786f389fc88589e3912&code_challenge=P4BZbyPvTpx0TuIuKvBAslrasqww2zWYurmIjJRD6LU&code_challenge_method=S256
                state: VU2yIcKR6m7cX2rEVXyLKM-Yjmc6_Mol6mS_bkV_0PQ
                codeVerifier: <codeVerifier>
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-provider`: The server has no sign-in provider with\
            \ this id."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-provider
              example:
                type: urn:gridhall:problem:unknown-provider
                title: The server has no sign-in provider with this id
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-provider
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          description: |-
            - `database-unavailable`: The database is away; retry with the same Idempotency-Key.
            - `provider-unavailable`: The sign-in provider is not answering properly.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - database-unavailable
                    - provider-unavailable
              example:
                type: urn:gridhall:problem:provider-unavailable
                title: The sign-in provider is not answering properly
                status: 503
                detail: <the cause>
                instance: <the path>
                code: provider-unavailable
                requestId: <requestId>
      security: []
  /api/v1/auth/oidc/exchange:
    post:
      tags:
      - Accounts
      summary: "Exchange the provider's code for an ID token, to send to /auth/oidc"
      operationId: exchangeCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CodeExchange"
            example:
              provider: example
              redirectUri: https://puzzles.example/
              authorizationCode: <authorizationCode>
              codeVerifier: <codeVerifier>
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IdToken"
              example:
                idToken: <idToken>
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: |-
            - `invalid-id-token`: The ID token is forged, expired, or from another issuer or for another client.
            - `invalid-authorization-code`: The provider turned the authorization code down.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - invalid-id-token
                    - invalid-authorization-code
              example:
                type: urn:gridhall:problem:invalid-authorization-code
                title: The provider turned the authorization code down
                status: 401
                detail: <the cause>
                instance: <the path>
                code: invalid-authorization-code
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-provider`: The server has no sign-in provider with\
            \ this id."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-provider
              example:
                type: urn:gridhall:problem:unknown-provider
                title: The server has no sign-in provider with this id
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-provider
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          description: |-
            - `database-unavailable`: The database is away; retry with the same Idempotency-Key.
            - `provider-unavailable`: The sign-in provider is not answering properly.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - database-unavailable
                    - provider-unavailable
              example:
                type: urn:gridhall:problem:provider-unavailable
                title: The sign-in provider is not answering properly
                status: 503
                detail: <the cause>
                instance: <the path>
                code: provider-unavailable
                requestId: <requestId>
      security: []
  /api/v1/auth/oidc:
    post:
      tags:
      - Accounts
      summary: "Sign in with a provider's ID token; with a player's bearer token,\
        \ link that player to it"
      operationId: signInWithIdToken
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IdTokenSignIn"
            example:
              provider: example
              idToken: <idToken>
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                playerId: 0db1b655-f42f-4254-a4f5-d231fdbc83b6
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: |-
            - `unauthenticated`: The access token is missing, expired or revoked.
            - `wrong-credentials`: The username, password or code is wrong.
            - `invalid-id-token`: The ID token is forged, expired, or from another issuer or for another client.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unauthenticated
                    - wrong-credentials
                    - invalid-id-token
              example:
                type: urn:gridhall:problem:invalid-id-token
                title: "The ID token is forged, expired, or from another issuer or\
                  \ for another client"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: invalid-id-token
                requestId: <requestId>
        "403":
          description: |-
            - `reauthentication-required`: This needs the password, or a sign-in made just now.
            - `banned`: An operator has banned this player.
            - `sign-ups-closed`: This server takes no new players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - reauthentication-required
                    - banned
                    - sign-ups-closed
              example:
                type: urn:gridhall:problem:sign-ups-closed
                title: This server takes no new players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: sign-ups-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `identity-taken`: This account at the provider is linked to another player.
            - `provider-already-linked`: The player is linked to another account at this provider.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - identity-taken
                    - provider-already-linked
              example:
                type: urn:gridhall:problem:provider-already-linked
                title: The player is linked to another account at this provider
                status: 409
                detail: <the cause>
                instance: <the path>
                code: provider-already-linked
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-time-zone`: The time zone is unknown.
            - `unknown-language`: The game is not offered in this language.
            - `unknown-provider`: The server has no sign-in provider with this id.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-time-zone
                    - unknown-language
                    - unknown-provider
              example:
                type: urn:gridhall:problem:unknown-provider
                title: The server has no sign-in provider with this id
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-provider
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          description: |-
            - `database-unavailable`: The database is away; retry with the same Idempotency-Key.
            - `provider-unavailable`: The sign-in provider is not answering properly.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - database-unavailable
                    - provider-unavailable
              example:
                type: urn:gridhall:problem:provider-unavailable
                title: The sign-in provider is not answering properly
                status: 503
                detail: <the cause>
                instance: <the path>
                code: provider-unavailable
                requestId: <requestId>
      security:
      - {}
      - accessToken: []
  /api/v1/me/identities:
    get:
      tags:
      - Accounts
      summary: List the providers that the player is linked to
      operationId: listIdentities
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaysIn"
              example:
                items:
                - provider: example
                  name: Example
                  issuer: http://127.0.0.1:38615
                  subject: puzzler
                  linkedAt: 2030-01-07T12:01:05Z
                hasPassword: true
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/identities/{provider}:
    delete:
      tags:
      - Accounts
      summary: "Unlink a provider, as long as a password or another provider remains"
      operationId: unlinkIdentity
      parameters:
      - name: provider
        in: path
        required: true
        schema:
          type: string
        example: example
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `last-way-in`: The player would be left with no way to sign in.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - last-way-in
              example:
                type: urn:gridhall:problem:last-way-in
                title: The player would be left with no way to sign in
                status: 409
                detail: <the cause>
                instance: <the path>
                code: last-way-in
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions:
    get:
      tags:
      - Hurdle
      summary: "List the player's sessions, newest first"
      operationId: listHurdleSessions
      parameters:
      - name: status
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Status"
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleSessionPage"
              example:
                items:
                - id: 3179add5-1ec5-41cb-9284-61a16fe21391
                  version: 4
                  status: ended
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:01:25Z
                  endTime: 2030-01-07T12:01:50Z
                  language: en
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rightToLeft: false
                  hardMode: false
                  maxGuesses: 4
                  vocabulary: all
                  currentHurdleNumber: 2
                  completedCount: 1
                  totalScore: 150
                  attemptsRemaining: 3
                  guesses:
                  - word: FLUID
                    feedback:
                    - correct
                    - absent
                    - absent
                    - present
                    - absent
                    auto: true
                  finalHurdleAnswer: FEIGN
                  shareText: |-
                    Gridhall Hurdle
                    🏁 1 ⭐ 150
                    2️⃣
                    🟩⬛⬛🟨⬛
                  standing:
                    score: 150
                    timeSeconds: 25
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Hurdle
      summary: "Start a session: an ordinary one, a daily or a challenge"
      operationId: startHurdleSession
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewHurdleSession"
            example:
              hardMode: false
      responses:
        "200":
          description: "The player already has this game, so here it is."
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleSession"
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleSession"
              example:
                id: 3179add5-1ec5-41cb-9284-61a16fe21391
                version: 1
                status: active
                endReason: null
                ranked: true
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:01:25Z
                endTime: null
                language: en
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rightToLeft: false
                hardMode: false
                maxGuesses: 4
                vocabulary: all
                currentHurdleNumber: 1
                completedCount: 0
                totalScore: 0
                attemptsRemaining: 4
                guesses: []
                finalHurdleAnswer: null
                shareText: null
                standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `too-many-games`: The player has reached the limit of unfinished games.
            - `challenge-not-open`: The challenge has not opened yet.
            - `challenge-closed`: The challenge has closed.
            - `challenge-full`: The challenge has reached the limit of players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - too-many-games
                    - challenge-not-open
                    - challenge-closed
                    - challenge-full
              example:
                type: urn:gridhall:problem:challenge-full
                title: The challenge has reached the limit of players
                status: 409
                detail: <the cause>
                instance: <the path>
                code: challenge-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `unknown-language`: The game is not offered in this language.
            - `future-daily`: That day has not begun for the player.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - unknown-language
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions/{id}:
    get:
      tags:
      - Hurdle
      summary: Resume a session
      operationId: getHurdleSession
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleSession"
              example:
                id: 3179add5-1ec5-41cb-9284-61a16fe21391
                version: 1
                status: active
                endReason: null
                ranked: true
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:01:25Z
                endTime: null
                language: en
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rightToLeft: false
                hardMode: false
                maxGuesses: 4
                vocabulary: all
                currentHurdleNumber: 1
                completedCount: 0
                totalScore: 0
                attemptsRemaining: 4
                guesses: []
                finalHurdleAnswer: null
                shareText: null
                standing: null
        "304":
          description: The game is still at the version in If-None-Match.
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions/{id}/events:
    get:
      tags:
      - Hurdle
      summary: Follow a session as it changes
      description: "Each event's data is JSON, whose schema `x-events` gives by the\
        \ event's name. The first comes at once. Read the game again when an event\
        \ tells too little, or the versions have a gap."
      operationId: watchHurdleSession
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                data: {"version":1,"status":"active"}

              x-events:
                message:
                  $ref: "#/components/schemas/GameEvent"
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited-or-too-many-streams"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions/{id}/guesses:
    post:
      tags:
      - Hurdle
      summary: Guess a word; a refused word costs no attempt
      operationId: guessWord
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGuess"
            example:
              word: trams
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GuessReply"
              example:
                game:
                  id: 3179add5-1ec5-41cb-9284-61a16fe21391
                  version: 2
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:01:25Z
                  endTime: null
                  language: en
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rightToLeft: false
                  hardMode: false
                  maxGuesses: 4
                  vocabulary: all
                  currentHurdleNumber: 1
                  completedCount: 0
                  totalScore: 0
                  attemptsRemaining: 3
                  guesses:
                  - word: TRAMS
                    feedback:
                    - absent
                    - absent
                    - absent
                    - absent
                    - absent
                    auto: false
                  finalHurdleAnswer: null
                  shareText: null
                  standing: null
                guess:
                  word: TRAMS
                  feedback:
                  - absent
                  - absent
                  - absent
                  - absent
                  - absent
                  auto: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `not-a-word`: The guess is not in the dictionary.
            - `wrong-length`: The guess is not five letters.
            - `already-guessed`: The word was already tried on this hurdle.
            - `hard-mode`: The guess leaves out a letter that was revealed.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - not-a-word
                    - wrong-length
                    - already-guessed
                    - hard-mode
              example:
                type: urn:gridhall:problem:hard-mode
                title: The guess leaves out a letter that was revealed
                status: 422
                detail: <the cause>
                instance: <the path>
                code: hard-mode
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions/{id}/hurdles:
    get:
      tags:
      - Hurdle
      summary: "List the completed hurdles, each with its definitions"
      operationId: listCompletedHurdles
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DefinedHurdlePage"
              example:
                items:
                - hurdleNumber: 1
                  targetWord: BUGLE
                  guessCount: 2
                  score: 150
                  guesses:
                  - word: TRAMS
                    feedback:
                    - absent
                    - absent
                    - absent
                    - absent
                    - absent
                    auto: false
                  - word: BUGLE
                    feedback:
                    - correct
                    - correct
                    - correct
                    - correct
                    - correct
                    auto: false
                  guessMultiplier: 1.5
                  completedAt: 2030-01-07T12:00:50Z
                  definitions:
                  - partOfSpeech: noun
                    text: a brass instrument without valves; used for military calls
                      and fanfares
                  - partOfSpeech: verb
                    text: play on a bugle
                  - partOfSpeech: noun
                    text: any of various low-growing annual or perennial evergreen
                      herbs native to Eurasia; used for ground cover
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-sessions/{id}/end:
    post:
      tags:
      - Hurdle
      summary: "Stop the session, keeping its score, and see the answer"
      operationId: endHurdleSession
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleSessionMoved"
              example:
                game:
                  id: 9f411286-a3ce-40a1-addf-7bc198e0e056
                  version: 4
                  status: ended
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:01:25Z
                  endTime: 2030-01-07T12:01:50Z
                  language: en
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rightToLeft: false
                  hardMode: false
                  maxGuesses: 4
                  vocabulary: all
                  currentHurdleNumber: 2
                  completedCount: 1
                  totalScore: 150
                  attemptsRemaining: 3
                  guesses:
                  - word: OXIDE
                    feedback:
                    - absent
                    - absent
                    - absent
                    - absent
                    - absent
                    auto: true
                  finalHurdleAnswer: BYWAY
                  shareText: |-
                    Gridhall Hurdle
                    🏁 1 ⭐ 150
                    2️⃣
                    ⬛⬛⬛⬛⬛
                  standing:
                    score: 150
                    timeSeconds: 25
                progress:
                  streak: 1
                  newMilestone: null
                  level: 1
                  leveledUp: false
                  newAchievements:
                  - id: first-hurdle
                    game: hurdle
                    title:
                      en: Over the First
                      ru: Первый барьер
                    description:
                      en: Solve a word.
                      ru: Отгадайте слово.
                    rankedOnly: false
                    progress: 1
                    goal: 1
                    earnedAt: 2030-01-07T12:01:50Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/words/{word}:
    get:
      tags:
      - Hurdle
      summary: Look a five-letter word up; a rare one may have no definitions
      operationId: defineWord
      parameters:
      - name: word
        in: path
        required: true
        schema:
          type: string
        example: otter
      - name: language
        in: query
        description: "An id from `/hurdle-languages`; by default the player's language\
          \ if it is there, or else English."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DefinedWord"
              example:
                word: OTTER
                definitions:
                - partOfSpeech: noun
                  text: freshwater carnivorous mammal having webbed and clawed feet
                    and dark brown fur
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-language`: The game is not offered in this language."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/hurdle-languages:
    get:
      tags:
      - Hurdle
      summary: List the languages that a session can be started in
      operationId: listHurdleLanguages
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HurdleLanguagePage"
              example:
                items:
                - id: en
                  name: English
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rightToLeft: false
                  vocabularies:
                  - common
                  - all
                - id: ru
                  name: Русский
                  keyboard:
                  - - Й
                    - Ц
                    - У
                    - К
                    - Е
                    - Н
                    - Г
                    - Ш
                    - Щ
                    - З
                  - - Ф
                    - Ы
                    - В
                    - А
                    - П
                    - Р
                    - О
                    - Л
                    - Д
                    - Ж
                  - - Я
                    - Ч
                    - С
                    - М
                    - И
                    - Т
                    - Ь
                    - Б
                    - Ю
                  rightToLeft: false
                  vocabularies:
                  - common
                  - all
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs:
    get:
      tags:
      - Runs
      summary: "List the player's runs, newest first"
      operationId: listRuns
      parameters:
      - name: status
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Status"
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunPage"
              example:
                items:
                - id: 67bdccb5-29a9-4b3c-a94e-28197bb1580f
                  version: 10
                  status: ended
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:35Z
                  endTime: 2030-01-07T12:02:45Z
                  mode: descent
                  layout: no-guess
                  phase: floor-cleared
                  floorNumber: 1
                  floorsCleared: 1
                  lastFloor: 10
                  floor:
                    level: 1
                    rows: 7
                    cols: 7
                    monsterCount: 6
                    goldBonus: 5
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 0
                  gold: 125
                  goldEarned: 5
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes:
                  - rune: stoneskin
                    school: defence
                    amount: 1
                  shop: []
                  runeShop: null
                  floorCleared: null
                  peeked: []
                  finalFlags: []
                  board:
                  - 0002m20
                  - 0002m31
                  - 000112m
                  - "0000011"
                  - "0000000"
                  - "0112221"
                  - 01m2mm1
                  shareText: |-
                    Gridhall Descent
                    🟩⬛⬛⬛⬛⬛⬛⬛⬛⬛
                    🚪 1/10 ⏱ 0:10
                  standing:
                    score: 1
                    timeSeconds: 10
                - id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                  version: 15
                  status: ended
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:05Z
                  endTime: 2030-01-07T12:02:35Z
                  mode: endless
                  layout: no-guess
                  phase: playing
                  floorNumber: 2
                  floorsCleared: 1
                  lastFloor: null
                  floor:
                    level: 2
                    rows: 10
                    cols: 10
                    monsterCount: 10
                    goldBonus: 20
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 1
                  gold: 43
                  goldEarned: 83
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop: []
                  runeShop: null
                  floorCleared: null
                  peeked: []
                  finalFlags: []
                  board:
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  shareText: |-
                    Gridhall Run
                    🏰 1 💰 83 🚪
                  standing:
                    score: 1
                    timeSeconds: 30
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Runs
      summary: "Start a run: an ordinary one, a daily or a challenge"
      operationId: startRun
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewRun"
            example:
              layout: no-guess
      responses:
        "200":
          description: "The player already has this game, so here it is."
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
              example:
                id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                version: 1
                status: active
                endReason: null
                ranked: true
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:02:05Z
                endTime: null
                mode: endless
                layout: no-guess
                phase: playing
                floorNumber: 1
                floorsCleared: 0
                lastFloor: null
                floor:
                  level: 1
                  rows: 9
                  cols: 9
                  monsterCount: 8
                  goldBonus: 10
                  monsterDamage:
                    baseDamage: 1
                    scaledDamage: 1
                lives: 3
                maxLives: 3
                shields: 0
                gold: 0
                goldEarned: 0
                buffs:
                  peekScrolls: 0
                  goldMagnet: false
                runes: []
                shop: []
                runeShop: null
                floorCleared: null
                peeked: []
                finalFlags: []
                board:
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                shareText: null
                standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `too-many-games`: The player has reached the limit of unfinished games.
            - `challenge-not-open`: The challenge has not opened yet.
            - `challenge-closed`: The challenge has closed.
            - `challenge-full`: The challenge has reached the limit of players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - too-many-games
                    - challenge-not-open
                    - challenge-closed
                    - challenge-full
              example:
                type: urn:gridhall:problem:challenge-full
                title: The challenge has reached the limit of players
                status: 409
                detail: <the cause>
                instance: <the path>
                code: challenge-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `future-daily`: That day has not begun for the player.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}:
    get:
      tags:
      - Runs
      summary: Resume a run
      operationId: getRun
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Run"
              example:
                id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                version: 1
                status: active
                endReason: null
                ranked: true
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:02:05Z
                endTime: null
                mode: endless
                layout: no-guess
                phase: playing
                floorNumber: 1
                floorsCleared: 0
                lastFloor: null
                floor:
                  level: 1
                  rows: 9
                  cols: 9
                  monsterCount: 8
                  goldBonus: 10
                  monsterDamage:
                    baseDamage: 1
                    scaledDamage: 1
                lives: 3
                maxLives: 3
                shields: 0
                gold: 0
                goldEarned: 0
                buffs:
                  peekScrolls: 0
                  goldMagnet: false
                runes: []
                shop: []
                runeShop: null
                floorCleared: null
                peeked: []
                finalFlags: []
                board:
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                - "#########"
                shareText: null
                standing: null
        "304":
          description: The game is still at the version in If-None-Match.
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/events:
    get:
      tags:
      - Runs
      summary: Follow a run as it changes
      description: "Each event's data is JSON, whose schema `x-events` gives by the\
        \ event's name. The first comes at once. Read the game again when an event\
        \ tells too little, or the versions have a gap."
      operationId: watchRun
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                data: {"version":1,"status":"active"}

              x-events:
                message:
                  $ref: "#/components/schemas/GameEvent"
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited-or-too-many-streams"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/moves:
    post:
      tags:
      - Runs
      summary: "Reveal, flag, unflag, chord or peek at a tile"
      operationId: playTile
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TileMove"
            example:
              action: reveal
              row: 4
              col: 4
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoveReply"
              example:
                game:
                  id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                  version: 2
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:05Z
                  endTime: null
                  mode: endless
                  layout: no-guess
                  phase: playing
                  floorNumber: 1
                  floorsCleared: 0
                  lastFloor: null
                  floor:
                    level: 1
                    rows: 9
                    cols: 9
                    monsterCount: 8
                    goldBonus: 10
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 0
                  gold: 47
                  goldEarned: 47
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop: []
                  runeShop: null
                  floorCleared: null
                  peeked: []
                  finalFlags: []
                  board:
                  - "####101##"
                  - "#211101##"
                  - "#30000111"
                  - "#20000000"
                  - "#21100000"
                  - "###211000"
                  - "#####2110"
                  - "#######10"
                  - "#######10"
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `wrong-phase`: The run is not in the phase that this move needs.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - wrong-phase
              example:
                type: urn:gridhall:problem:wrong-phase
                title: The run is not in the phase that this move needs
                status: 409
                detail: <the cause>
                instance: <the path>
                code: wrong-phase
                requestId: <requestId>
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `off-grid`: There is no such square.
            - `tile-flagged`: A flagged tile cannot be revealed.
            - `tile-revealed`: The tile is already visible.
            - `no-peek`: There is no peek scroll to use, or nothing to peek at yet.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - off-grid
                    - tile-flagged
                    - tile-revealed
                    - no-peek
              example:
                type: urn:gridhall:problem:no-peek
                title: "There is no peek scroll to use, or nothing to peek at yet"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: no-peek
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/purchases:
    post:
      tags:
      - Runs
      summary: Buy an item in the shop between floors
      operationId: buyItem
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Purchase"
            example:
              item: shield
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoved"
              example:
                game:
                  id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                  version: 13
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:05Z
                  endTime: null
                  mode: endless
                  layout: no-guess
                  phase: floor-cleared
                  floorNumber: 1
                  floorsCleared: 1
                  lastFloor: null
                  floor:
                    level: 1
                    rows: 9
                    cols: 9
                    monsterCount: 8
                    goldBonus: 10
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 1
                  gold: 43
                  goldEarned: 83
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop:
                  - item: shield
                    price: 40
                    bought: true
                    available: false
                    refusalCode: already-bought
                  - item: heal
                    price: 30
                    bought: false
                    available: false
                    refusalCode: lives-full
                  - item: max-life
                    price: 80
                    bought: false
                    available: false
                    refusalCode: not-enough-gold
                  runeShop: null
                  floorCleared:
                    floorNumber: 1
                    goldBonus: 10
                    tileGold: 73
                    monstersHit: 0
                    monsterCount: 8
                  peeked: []
                  finalFlags: []
                  board:
                  - 111m10111
                  - m211101m1
                  - m30000111
                  - m20000000
                  - "121100000"
                  - 01m211000
                  - 0112m2110
                  - 000112m10
                  - "000001110"
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `wrong-phase`: The run is not in the phase that this move needs.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - wrong-phase
              example:
                type: urn:gridhall:problem:wrong-phase
                title: The run is not in the phase that this move needs
                status: 409
                detail: <the cause>
                instance: <the path>
                code: wrong-phase
                requestId: <requestId>
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `not-enough-gold`: The item costs more gold than the player holds.
            - `already-bought`: The item was already bought on this visit.
            - `lives-full`: There is no life to heal.
            - `not-on-sale`: The shop does not offer this item or rune.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - not-enough-gold
                    - already-bought
                    - lives-full
                    - not-on-sale
              example:
                type: urn:gridhall:problem:not-on-sale
                title: The shop does not offer this item or rune
                status: 422
                detail: <the cause>
                instance: <the path>
                code: not-on-sale
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/next-floor:
    post:
      tags:
      - Runs
      summary: Leave the shop for the next floor
      operationId: enterNextFloor
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoved"
              example:
                game:
                  id: 1656f2cf-e43e-44fd-9f45-5b65a98f946c
                  version: 14
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:05Z
                  endTime: null
                  mode: endless
                  layout: no-guess
                  phase: playing
                  floorNumber: 2
                  floorsCleared: 1
                  lastFloor: null
                  floor:
                    level: 2
                    rows: 10
                    cols: 10
                    monsterCount: 10
                    goldBonus: 20
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 1
                  gold: 43
                  goldEarned: 83
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop: []
                  runeShop: null
                  floorCleared: null
                  peeked: []
                  finalFlags: []
                  board:
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `wrong-phase`: The run is not in the phase that this move needs.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - wrong-phase
              example:
                type: urn:gridhall:problem:wrong-phase
                title: The run is not in the phase that this move needs
                status: 409
                detail: <the cause>
                instance: <the path>
                code: wrong-phase
                requestId: <requestId>
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/end:
    post:
      tags:
      - Runs
      summary: "Stop the run, keeping the floors it cleared"
      operationId: endRun
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoved"
              example:
                game:
                  id: d5d91c82-6732-454d-a28f-add51715e880
                  version: 19
                  status: ended
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:05Z
                  endTime: 2030-01-07T12:02:35Z
                  mode: endless
                  layout: no-guess
                  phase: playing
                  floorNumber: 2
                  floorsCleared: 1
                  lastFloor: null
                  floor:
                    level: 2
                    rows: 10
                    cols: 10
                    monsterCount: 10
                    goldBonus: 20
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 1
                  gold: 43
                  goldEarned: 83
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop: []
                  runeShop: null
                  floorCleared: null
                  peeked: []
                  finalFlags: []
                  board:
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  - "##########"
                  shareText: |-
                    Gridhall Run
                    🏰 1 💰 83 🚪
                  standing:
                    score: 1
                    timeSeconds: 30
                progress:
                  streak: 1
                  newMilestone: null
                  level: 1
                  leveledUp: false
                  newAchievements:
                  - id: first-floor
                    game: run
                    title:
                      en: Through the Door
                      ru: Первый шаг
                    description:
                      en: Clear a floor.
                      ru: Пройдите этаж.
                    rankedOnly: false
                    progress: 1
                    goal: 1
                    earnedAt: 2030-01-07T12:02:35Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/rerolls:
    post:
      tags:
      - Runs
      summary: Pay for three other runes in a Descent's shop
      operationId: rerollRunes
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoved"
              example:
                game:
                  id: 67bdccb5-29a9-4b3c-a94e-28197bb1580f
                  version: 8
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:35Z
                  endTime: null
                  mode: descent
                  layout: no-guess
                  phase: floor-cleared
                  floorNumber: 1
                  floorsCleared: 1
                  lastFloor: 10
                  floor:
                    level: 1
                    rows: 7
                    cols: 7
                    monsterCount: 6
                    goldBonus: 5
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 0
                  gold: 195
                  goldEarned: 5
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes: []
                  shop:
                  - item: shield
                    price: 180
                    bought: false
                    available: true
                    refusalCode: null
                  - item: heal
                    price: 120
                    bought: false
                    available: false
                    refusalCode: lives-full
                  runeShop:
                    offers:
                    - rune: stoneskin
                      school: defence
                      amount: 1
                      price: 70
                      refusalCode: null
                    - rune: phoenix
                      school: defence
                      amount: 1
                      price: 90
                      refusalCode: null
                    - rune: ward
                      school: defence
                      amount: 1
                      price: 50
                      refusalCode: null
                    rerollPrice: 10
                    slots: 3
                  floorCleared:
                    floorNumber: 1
                    goldBonus: 5
                    tileGold: 0
                    monstersHit: 0
                    monsterCount: 6
                  peeked: []
                  finalFlags: []
                  board:
                  - 0002m20
                  - 0002m31
                  - 000112m
                  - "0000011"
                  - "0000000"
                  - "0112221"
                  - 01m2mm1
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `wrong-phase`: The run is not in the phase that this move needs.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - wrong-phase
              example:
                type: urn:gridhall:problem:wrong-phase
                title: The run is not in the phase that this move needs
                status: 409
                detail: <the cause>
                instance: <the path>
                code: wrong-phase
                requestId: <requestId>
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `not-enough-gold`: The item costs more gold than the player holds.
            - `not-on-sale`: The shop does not offer this item or rune.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - not-enough-gold
                    - not-on-sale
              example:
                type: urn:gridhall:problem:not-on-sale
                title: The shop does not offer this item or rune
                status: 422
                detail: <the cause>
                instance: <the path>
                code: not-on-sale
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/runs/{id}/runes:
    post:
      tags:
      - Runs
      summary: Buy one of the runes that a Descent's shop offers
      operationId: buyRune
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RunePurchase"
            example:
              rune: insurance
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RunMoved"
              example:
                game:
                  id: 78bd8f7f-c1d2-4474-9114-a6576e49c9f3
                  version: 11
                  status: active
                  endReason: null
                  ranked: true
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:02:35Z
                  endTime: null
                  mode: descent
                  layout: no-guess
                  phase: floor-cleared
                  floorNumber: 1
                  floorsCleared: 1
                  lastFloor: 10
                  floor:
                    level: 1
                    rows: 7
                    cols: 7
                    monsterCount: 6
                    goldBonus: 5
                    monsterDamage:
                      baseDamage: 1
                      scaledDamage: 1
                  lives: 3
                  maxLives: 3
                  shields: 0
                  gold: 170
                  goldEarned: 5
                  buffs:
                    peekScrolls: 0
                    goldMagnet: false
                  runes:
                  - rune: insurance
                    school: gold
                    amount: 65
                  shop:
                  - item: shield
                    price: 180
                    bought: false
                    available: false
                    refusalCode: not-enough-gold
                  - item: heal
                    price: 130
                    bought: false
                    available: false
                    refusalCode: lives-full
                  runeShop:
                    offers:
                    - rune: insurance
                      school: gold
                      amount: 65
                      price: 25
                      refusalCode: already-bought
                    - rune: compass
                      school: sight
                      amount: 1
                      price: 25
                      refusalCode: null
                    - rune: phoenix
                      school: defence
                      amount: 1
                      price: 85
                      refusalCode: null
                    rerollPrice: 10
                    slots: 3
                  floorCleared:
                    floorNumber: 1
                    goldBonus: 5
                    tileGold: 0
                    monstersHit: 0
                    monsterCount: 6
                  peeked: []
                  finalFlags: []
                  board:
                  - 00001m1
                  - "1100111"
                  - m100011
                  - 220001m
                  - m310011
                  - mm10000
                  - "2210000"
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `wrong-phase`: The run is not in the phase that this move needs.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - wrong-phase
              example:
                type: urn:gridhall:problem:wrong-phase
                title: The run is not in the phase that this move needs
                status: 409
                detail: <the cause>
                instance: <the path>
                code: wrong-phase
                requestId: <requestId>
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `not-enough-gold`: The item costs more gold than the player holds.
            - `already-bought`: The item was already bought on this visit.
            - `not-on-sale`: The shop does not offer this item or rune.
            - `rune-too-late`: The rune would not act before the run is won.
            - `runes-full`: Every rune slot is full, and no rune to replace was named.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - not-enough-gold
                    - already-bought
                    - not-on-sale
                    - rune-too-late
                    - runes-full
              example:
                type: urn:gridhall:problem:runes-full
                title: "Every rune slot is full, and no rune to replace was named"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: runes-full
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/floors/{level}:
    get:
      tags:
      - Runs
      summary: "Read the size, monsters and bonus of a floor"
      operationId: getFloor
      parameters:
      - name: level
        in: path
        required: true
        schema:
          type: integer
          format: int32
        example: 1
      - name: mode
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/RunMode"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Floor"
              example:
                level: 1
                rows: 9
                cols: 9
                monsterCount: 8
                goldBonus: 10
                monsterDamage:
                  baseDamage: 1
                  scaledDamage: 1
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `invalid-floor`: Floors count from 1."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - invalid-floor
              example:
                type: urn:gridhall:problem:invalid-floor
                title: Floors count from 1
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-floor
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-categories:
    get:
      tags:
      - Crosswords
      summary: "List the categories of a language, with the player's progress in each"
      operationId: listCategories
      parameters:
      - name: language
        in: query
        description: The player's by default.
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CategoryPage"
              example:
                items:
                - id: science
                  name: Science
                  language: en
                  wordCount: 156
                  solvedCount: 0
                - id: history
                  name: History
                  language: en
                  wordCount: 156
                  solvedCount: 0
                - id: geography
                  name: Geography
                  language: en
                  wordCount: 156
                  solvedCount: 0
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-language`: The game is not offered in this language."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games:
    get:
      tags:
      - Crosswords
      summary: "List the player's crossword games, newest first"
      operationId: listCrosswordGames
      parameters:
      - name: status
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Status"
      - name: crosswordId
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGamePage"
              example:
                items:
                - id: 68ee466f-caa2-4002-abff-3b687e5a8e8c
                  version: 6
                  status: ended
                  endReason: manual-stop
                  ranked: false
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:03:00Z
                  endTime: 2030-01-07T12:03:35Z
                  crossword:
                    id: 79678a75-1818-40be-86d7-87eabe30c71d
                    title: null
                    author: null
                    copyright: null
                    notes: null
                    category: null
                    difficulty: easy
                    style: themed
                    language: en
                    rightToLeft: false
                    keyboard:
                    - - Q
                      - W
                      - E
                      - R
                      - T
                      - "Y"
                      - U
                      - I
                      - O
                      - P
                    - - A
                      - S
                      - D
                      - F
                      - G
                      - H
                      - J
                      - K
                      - L
                    - - Z
                      - X
                      - C
                      - V
                      - B
                      - "N"
                      - M
                    rows: 3
                    cols: 3
                    rebus: false
                    cells:
                    - - number: 1
                        label: "1"
                      - {}
                      - {}
                    - - {}
                      - null
                      - null
                    - - {}
                      - null
                      - null
                    blocks:
                    - '...'
                    - .##
                    - .##
                    words:
                    - index: 0
                      number: 1
                      label: "1"
                      direction: horizontal
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Our star
                      hasHint: true
                    - index: 1
                      number: 1
                      label: "1"
                      direction: vertical
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Where clouds drift
                      hasHint: false
                  userGrid:
                  - - S
                    - U
                    - ""
                  - - ""
                    - ""
                    - ""
                  - - ""
                    - ""
                    - ""
                  markedCells: []
                  confirmWords: true
                  solvedWordIndexes: []
                  checkedWordIndexes: []
                  timer: 72
                  paused: false
                  penalties:
                  - wordIndex: 0
                    hint: false
                    letters: true
                  - wordIndex: 1
                    hint: false
                    letters: true
                  hints:
                  - wordIndex: 0
                    type: letters
                    hint: NUS
                  - wordIndex: 1
                    type: letters
                    hint: KYS
                  hintCosts:
                    text: 10
                    letters: 25
                    check: 10
                  savedAt: 2030-01-07T12:03:35Z
                  solution:
                  - - S
                    - U
                    - "N"
                  - - K
                    - ""
                    - ""
                  - - "Y"
                    - ""
                    - ""
                  completion: null
                  shareText: |-
                    Gridhall Crossword
                    ✏️ 0/2 ⏱ 1:12
                    ⬜⬜
                  standing: null
                nextCursor: MjAzMC0wMS0wN1QxMjowMzowMFoKNjhlZTQ2NmYtY2FhMi00MDAyLWFiZmYtM2I2ODdlNWE4ZThj
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Crosswords
      summary: "Start a game on a new puzzle, a shared one, a daily or a challenge"
      operationId: startCrosswordGame
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewCrosswordGame"
            example:
              category: animals
              difficulty: easy
      responses:
        "200":
          description: "The player already has this game, so here it is."
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
              example:
                id: 1624a225-cb8c-403c-9a78-6e2d37278e00
                version: 1
                status: active
                endReason: null
                ranked: true
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:02:50Z
                endTime: null
                crossword:
                  id: eb2b15a6-d587-4c0a-8b03-34e160610c19
                  title: Animals
                  author: null
                  copyright: null
                  notes: null
                  category: animals
                  difficulty: easy
                  style: themed
                  language: en
                  rightToLeft: false
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rows: 9
                  cols: 7
                  rebus: false
                  cells:
                  - - null
                    - null
                    - null
                  - - null
                    - null
                    - null
                  - - null
                    - number: 3
                      label: "3"
                    - {}
                  blocks:
                  - "###...."
                  - "###.#.#"
                  - "#...#.#"
                  - "#.#.###"
                  - "#.#.##."
                  - '.....#.'
                  - "#.#.##."
                  - "#.#...."
                  - "#.#.###"
                  words:
                  - index: 0
                    number: 1
                    label: "1"
                    direction: horizontal
                    startRow: 0
                    startCol: 3
                    length: 4
                    clue: "Grizzly, for one"
                    hasHint: true
                  - index: 1
                    number: 1
                    label: "1"
                    direction: vertical
                    startRow: 0
                    startCol: 3
                    length: 9
                    clue: Monarch or red admiral
                    hasHint: true
                  - index: 2
                    number: 2
                    label: "2"
                    direction: vertical
                    startRow: 0
                    startCol: 5
                    length: 3
                    clue: Tiny six-legged worker in a colony
                    hasHint: true
                userGrid:
                - - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                  - ""
                markedCells: []
                confirmWords: true
                solvedWordIndexes: []
                checkedWordIndexes: []
                timer: 0
                paused: false
                penalties: []
                hints: []
                hintCosts:
                  text: 10
                  letters: 25
                  check: 10
                savedAt: 2030-01-07T12:02:50Z
                solution: null
                completion: null
                shareText: null
                standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `too-many-games`: The player has reached the limit of unfinished games.
            - `challenge-not-open`: The challenge has not opened yet.
            - `challenge-closed`: The challenge has closed.
            - `challenge-full`: The challenge has reached the limit of players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - too-many-games
                    - challenge-not-open
                    - challenge-closed
                    - challenge-full
              example:
                type: urn:gridhall:problem:challenge-full
                title: The challenge has reached the limit of players
                status: 409
                detail: <the cause>
                instance: <the path>
                code: challenge-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `unknown-language`: The game is not offered in this language.
            - `unknown-category`: There is no such category in this language.
            - `future-daily`: That day has not begun for the player.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - unknown-language
                    - unknown-category
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/theme-progress:
    get:
      tags:
      - Crosswords
      summary: "List the words that the player has solved, by category"
      operationId: listThemeProgress
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ThemeProgressPage"
              example:
                items:
                - category: animals
                  name: Animals
                  language: en
                  wordCount: 156
                  solvedCount: 8
                  completedWords:
                  - ANT
                  - BAT
                  - BEAR
                  - DONKEY
                  - HEN
                  - OCTOPUS
                  - PENGUIN
                  - SPIDER
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/solved-crosswords:
    get:
      tags:
      - Crosswords
      summary: List the ids of the crosswords that the player has solved
      operationId: listSolvedCrosswords
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StringPage"
              example:
                items:
                - 648ab4b0-f5a4-422c-a0f0-bf47cf15eab0
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}:
    get:
      tags:
      - Crosswords
      summary: Resume a crossword game
      operationId: getCrosswordGame
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
              example:
                id: 68ee466f-caa2-4002-abff-3b687e5a8e8c
                version: 1
                status: active
                endReason: null
                ranked: false
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:03:00Z
                endTime: null
                crossword:
                  id: 79678a75-1818-40be-86d7-87eabe30c71d
                  title: null
                  author: null
                  copyright: null
                  notes: null
                  category: null
                  difficulty: easy
                  style: themed
                  language: en
                  rightToLeft: false
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rows: 3
                  cols: 3
                  rebus: false
                  cells:
                  - - number: 1
                      label: "1"
                    - {}
                    - {}
                  - - {}
                    - null
                    - null
                  - - {}
                    - null
                    - null
                  blocks:
                  - '...'
                  - .##
                  - .##
                  words:
                  - index: 0
                    number: 1
                    label: "1"
                    direction: horizontal
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Our star
                    hasHint: true
                  - index: 1
                    number: 1
                    label: "1"
                    direction: vertical
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Where clouds drift
                    hasHint: false
                userGrid:
                - - ""
                  - U
                  - ""
                - - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                markedCells: []
                confirmWords: true
                solvedWordIndexes: []
                checkedWordIndexes: []
                timer: 47
                paused: false
                penalties:
                - wordIndex: 1
                  hint: false
                  letters: true
                hints:
                - wordIndex: 1
                  type: letters
                  hint: KYS
                hintCosts:
                  text: 10
                  letters: 25
                  check: 10
                savedAt: 2030-01-07T12:03:00Z
                solution: null
                completion: null
                shareText: null
                standing: null
        "304":
          description: The game is still at the version in If-None-Match.
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/events:
    get:
      tags:
      - Crosswords
      summary: Follow a game as it changes; a move on cells also brings `cells` and
        `solvedWordIndexes`
      description: "Each event's data is JSON, whose schema `x-events` gives by the\
        \ event's name. The first comes at once. Read the game again when an event\
        \ tells too little, or the versions have a gap."
      operationId: watchCrosswordGame
      parameters:
      - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                data: {"version":1,"status":"active"}

              x-events:
                message:
                  $ref: "#/components/schemas/CrosswordEvent"
                presence:
                  $ref: "#/components/schemas/PresenceEvent"
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited-or-too-many-streams"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/moves:
    post:
      tags:
      - Crosswords
      summary: "Write, pencil, check or reveal cells, and get only what changed; the\
        \ game completes when the last word is solved"
      description: "Pick squares where the game's `crossword.cells` is not null, such\
        \ as the start of a word. A `check` costs each word 10% whenever it tests\
        \ a new letter there. A `reveal` costs each word the share of its letters\
        \ revealed. Both pass over locked cells for nothing."
      operationId: playCells
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CellMove"
            example:
              action: write
              cells:
              - row: 0
                col: 0
                value: S
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CellMoveReply"
              example:
                version: 2
                status: active
                cells:
                - row: 0
                  col: 0
                  value: S
                solvedWordIndexes: []
                timer: 52
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `answers-withheld`: Only the author, or a player whose game\
            \ on it has ended, gets a puzzle's answers."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - answers-withheld
              example:
                type: urn:gridhall:problem:answers-withheld
                title: "Only the author, or a player whose game on it has ended, gets\
                  \ a puzzle's answers"
                status: 403
                detail: <the cause>
                instance: <the path>
                code: answers-withheld
                requestId: <requestId>
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `off-grid`: There is no such square.
            - `cell-locked`: The cell is given or revealed, or belongs to a solved word.
            - `invalid-letter`: The value cannot stand in this cell.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - off-grid
                    - cell-locked
                    - invalid-letter
              example:
                type: urn:gridhall:problem:invalid-letter
                title: The value cannot stand in this cell
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-letter
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/hints:
    post:
      tags:
      - Crosswords
      summary: Buy a word's text hint or its scrambled letters; each is charged once
      operationId: buyHint
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HintRequest"
            example:
              wordIndex: 0
              type: letters
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HintReply"
              example:
                game:
                  id: 68ee466f-caa2-4002-abff-3b687e5a8e8c
                  version: 3
                  status: active
                  endReason: null
                  ranked: false
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:03:00Z
                  endTime: null
                  crossword:
                    id: 79678a75-1818-40be-86d7-87eabe30c71d
                    title: null
                    author: null
                    copyright: null
                    notes: null
                    category: null
                    difficulty: easy
                    style: themed
                    language: en
                    rightToLeft: false
                    keyboard:
                    - - Q
                      - W
                      - E
                      - R
                      - T
                      - "Y"
                      - U
                      - I
                      - O
                      - P
                    - - A
                      - S
                      - D
                      - F
                      - G
                      - H
                      - J
                      - K
                      - L
                    - - Z
                      - X
                      - C
                      - V
                      - B
                      - "N"
                      - M
                    rows: 3
                    cols: 3
                    rebus: false
                    cells:
                    - - number: 1
                        label: "1"
                      - {}
                      - {}
                    - - {}
                      - null
                      - null
                    - - {}
                      - null
                      - null
                    blocks:
                    - '...'
                    - .##
                    - .##
                    words:
                    - index: 0
                      number: 1
                      label: "1"
                      direction: horizontal
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Our star
                      hasHint: true
                    - index: 1
                      number: 1
                      label: "1"
                      direction: vertical
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Where clouds drift
                      hasHint: false
                  userGrid:
                  - - S
                    - U
                    - ""
                  - - ""
                    - ""
                    - ""
                  - - ""
                    - ""
                    - ""
                  markedCells: []
                  confirmWords: true
                  solvedWordIndexes: []
                  checkedWordIndexes: []
                  timer: 62
                  paused: false
                  penalties:
                  - wordIndex: 0
                    hint: false
                    letters: true
                  - wordIndex: 1
                    hint: false
                    letters: true
                  hints:
                  - wordIndex: 0
                    type: letters
                    hint: NUS
                  - wordIndex: 1
                    type: letters
                    hint: KYS
                  hintCosts:
                    text: 10
                    letters: 25
                    check: 10
                  savedAt: 2030-01-07T12:03:20Z
                  solution: null
                  completion: null
                  shareText: null
                  standing: null
                hint: NUS
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `unknown-word`: The puzzle has no word with this index.
            - `word-solved`: A solved word needs no hint.
            - `no-hint-text`: The word has no text hint; it offers letters only.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - unknown-word
                    - word-solved
                    - no-hint-text
              example:
                type: urn:gridhall:problem:no-hint-text
                title: The word has no text hint; it offers letters only
                status: 422
                detail: <the cause>
                instance: <the path>
                code: no-hint-text
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/pause:
    post:
      tags:
      - Crosswords
      summary: Stop the timer and hide the clues
      operationId: pauseCrosswordGame
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Pause"
            example:
              timer: 42
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGameMoved"
              example:
                game:
                  id: de93db67-de15-4823-b639-69fc5ee3c076
                  version: 4
                  status: active
                  endReason: null
                  ranked: false
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:03:10Z
                  endTime: null
                  crossword:
                    id: dbc92b04-c15c-4d99-a3c1-081440f6370d
                    title: null
                    author: null
                    copyright: null
                    notes: null
                    category: null
                    difficulty: easy
                    style: themed
                    language: en
                    rightToLeft: false
                    keyboard:
                    - - Q
                      - W
                      - E
                      - R
                      - T
                      - "Y"
                      - U
                      - I
                      - O
                      - P
                    - - A
                      - S
                      - D
                      - F
                      - G
                      - H
                      - J
                      - K
                      - L
                    - - Z
                      - X
                      - C
                      - V
                      - B
                      - "N"
                      - M
                    rows: 3
                    cols: 3
                    rebus: false
                    cells:
                    - - number: 1
                        label: "1"
                      - {}
                      - {}
                    - - {}
                      - null
                      - null
                    - - {}
                      - null
                      - null
                    blocks:
                    - '...'
                    - .##
                    - .##
                    words:
                    - index: 0
                      number: 1
                      label: "1"
                      direction: horizontal
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: null
                      hasHint: true
                    - index: 1
                      number: 1
                      label: "1"
                      direction: vertical
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: null
                      hasHint: false
                  userGrid:
                  - - S
                    - U
                    - ""
                  - - ""
                    - ""
                    - ""
                  - - ""
                    - ""
                    - ""
                  markedCells: []
                  confirmWords: true
                  solvedWordIndexes: []
                  checkedWordIndexes: []
                  timer: 42
                  paused: true
                  penalties:
                  - wordIndex: 0
                    hint: false
                    letters: true
                  - wordIndex: 1
                    hint: false
                    letters: true
                  hints: []
                  hintCosts:
                    text: 10
                    letters: 25
                    check: 10
                  savedAt: 2030-01-07T12:03:35Z
                  solution: null
                  completion: null
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/resume:
    post:
      tags:
      - Crosswords
      summary: "Restart the timer, as any other move would"
      operationId: resumeCrosswordGame
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGameMoved"
              example:
                game:
                  id: 68ee466f-caa2-4002-abff-3b687e5a8e8c
                  version: 5
                  status: active
                  endReason: null
                  ranked: false
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:03:00Z
                  endTime: null
                  crossword:
                    id: 79678a75-1818-40be-86d7-87eabe30c71d
                    title: null
                    author: null
                    copyright: null
                    notes: null
                    category: null
                    difficulty: easy
                    style: themed
                    language: en
                    rightToLeft: false
                    keyboard:
                    - - Q
                      - W
                      - E
                      - R
                      - T
                      - "Y"
                      - U
                      - I
                      - O
                      - P
                    - - A
                      - S
                      - D
                      - F
                      - G
                      - H
                      - J
                      - K
                      - L
                    - - Z
                      - X
                      - C
                      - V
                      - B
                      - "N"
                      - M
                    rows: 3
                    cols: 3
                    rebus: false
                    cells:
                    - - number: 1
                        label: "1"
                      - {}
                      - {}
                    - - {}
                      - null
                      - null
                    - - {}
                      - null
                      - null
                    blocks:
                    - '...'
                    - .##
                    - .##
                    words:
                    - index: 0
                      number: 1
                      label: "1"
                      direction: horizontal
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Our star
                      hasHint: true
                    - index: 1
                      number: 1
                      label: "1"
                      direction: vertical
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Where clouds drift
                      hasHint: false
                  userGrid:
                  - - S
                    - U
                    - ""
                  - - ""
                    - ""
                    - ""
                  - - ""
                    - ""
                    - ""
                  markedCells: []
                  confirmWords: true
                  solvedWordIndexes: []
                  checkedWordIndexes: []
                  timer: 67
                  paused: false
                  penalties:
                  - wordIndex: 0
                    hint: false
                    letters: true
                  - wordIndex: 1
                    hint: false
                    letters: true
                  hints:
                  - wordIndex: 0
                    type: letters
                    hint: NUS
                  - wordIndex: 1
                    type: letters
                    hint: KYS
                  hintCosts:
                    text: 10
                    letters: 25
                    check: 10
                  savedAt: 2030-01-07T12:03:30Z
                  solution: null
                  completion: null
                  shareText: null
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/end:
    post:
      tags:
      - Crosswords
      summary: "Give up: see the solution, and score nothing"
      operationId: endCrosswordGame
      parameters:
      - $ref: "#/components/parameters/GameId"
      - $ref: "#/components/parameters/IfMatch"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGameMoved"
              example:
                game:
                  id: 68ee466f-caa2-4002-abff-3b687e5a8e8c
                  version: 6
                  status: ended
                  endReason: manual-stop
                  ranked: false
                  voided: false
                  setAside: false
                  dailyDate: null
                  startTime: 2030-01-07T12:03:00Z
                  endTime: 2030-01-07T12:03:35Z
                  crossword:
                    id: 79678a75-1818-40be-86d7-87eabe30c71d
                    title: null
                    author: null
                    copyright: null
                    notes: null
                    category: null
                    difficulty: easy
                    style: themed
                    language: en
                    rightToLeft: false
                    keyboard:
                    - - Q
                      - W
                      - E
                      - R
                      - T
                      - "Y"
                      - U
                      - I
                      - O
                      - P
                    - - A
                      - S
                      - D
                      - F
                      - G
                      - H
                      - J
                      - K
                      - L
                    - - Z
                      - X
                      - C
                      - V
                      - B
                      - "N"
                      - M
                    rows: 3
                    cols: 3
                    rebus: false
                    cells:
                    - - number: 1
                        label: "1"
                      - {}
                      - {}
                    - - {}
                      - null
                      - null
                    - - {}
                      - null
                      - null
                    blocks:
                    - '...'
                    - .##
                    - .##
                    words:
                    - index: 0
                      number: 1
                      label: "1"
                      direction: horizontal
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Our star
                      hasHint: true
                    - index: 1
                      number: 1
                      label: "1"
                      direction: vertical
                      startRow: 0
                      startCol: 0
                      length: 3
                      clue: Where clouds drift
                      hasHint: false
                  userGrid:
                  - - S
                    - U
                    - ""
                  - - ""
                    - ""
                    - ""
                  - - ""
                    - ""
                    - ""
                  markedCells: []
                  confirmWords: true
                  solvedWordIndexes: []
                  checkedWordIndexes: []
                  timer: 72
                  paused: false
                  penalties:
                  - wordIndex: 0
                    hint: false
                    letters: true
                  - wordIndex: 1
                    hint: false
                    letters: true
                  hints:
                  - wordIndex: 0
                    type: letters
                    hint: NUS
                  - wordIndex: 1
                    type: letters
                    hint: KYS
                  hintCosts:
                    text: 10
                    letters: 25
                    check: 10
                  savedAt: 2030-01-07T12:03:35Z
                  solution:
                  - - S
                    - U
                    - "N"
                  - - K
                    - ""
                    - ""
                  - - "Y"
                    - ""
                    - ""
                  completion: null
                  shareText: |-
                    Gridhall Crossword
                    ✏️ 0/2 ⏱ 1:12
                    ⬜⬜
                  standing: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          $ref: "#/components/responses/not-found"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict-or-game-ended"
        "412":
          $ref: "#/components/responses/stale-version"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords:
    post:
      tags:
      - Your own crosswords
      summary: "Make a crossword from a finished grid, or from 2 to 100 words sent\
        \ as JSON, text or a workbook"
      operationId: createCrossword
      parameters:
      - name: preview
        in: query
        description: "Shows the rows as they were read, and the grid. Nothing is saved."
        required: false
        schema:
          type: boolean
          default: false
      - name: title
        in: query
        description: Only with a file.
        required: false
        schema:
          type: string
      - name: author
        in: query
        description: Only with a file. The byline.
        required: false
        schema:
          type: string
      - name: language
        in: query
        description: Only with a file. A tag such as `en` or `de`; by default it follows
          the words' script and the player's language.
        required: false
        schema:
          type: string
          pattern: "^([A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})$"
      - name: difficulty
        in: query
        description: Only with a file. Sets the points a word; `medium` by default.
        required: false
        schema:
          $ref: "#/components/schemas/Difficulty"
      - name: maxSize
        in: query
        description: Only with a file. The longest side of the grid; 50 by default.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 50
          minimum: 2
      - name: encoding
        in: query
        description: Only with a file. Such as `windows-1254`. It outranks a charset
          in `Content-Type`.
        required: false
        schema:
          type: string
      - name: delimiter
        in: query
        description: "Only with a file. `tab`, `semicolon`, `comma`, `pipe`, `typed`\
          \ (a line's first dash, colon or equals sign), `hyphen`, `space`, or up\
          \ to five signs."
        required: false
        schema:
          type: string
      - name: sheet
        in: query
        description: Only with a file. The name of a workbook's sheet.
        required: false
        schema:
          type: string
      - name: header
        in: query
        description: "Only with a file. The header's line, or 0 for none. Rows above\
          \ a header are titles."
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: columns
        in: query
        description: "Only with a file. The columns of the word, the clue and optionally\
          \ the hint, counted from 1: `2,1`."
        required: false
        schema:
          type: string
          pattern: "^([1-9][0-9]?(,[1-9][0-9]?){1,2})$"
      - name: lines
        in: query
        description: "Only with a file. The lines to use, such as `2-40,45`."
        required: false
        schema:
          type: string
          maxLength: 4000
          pattern: "^([0-9]{1,7}(?:-[0-9]{1,7})?(?:,[0-9]{1,7}(?:-[0-9]{1,7})?)*+)$"
      - name: unit
        in: query
        description: "Only with a file. The unit to use, as a preview's rows name\
          \ it."
        required: false
        schema:
          type: string
      - name: sample
        in: query
        description: Only with a file. How many of the usable words to draw at random.
        required: false
        schema:
          type: integer
          format: int32
          maximum: 100
          minimum: 2
      - name: seed
        in: query
        description: Only with a file. Another number gives another `sample`; 0 by
          default.
        required: false
        schema:
          type: integer
          format: int32
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewCrossword"
            example:
              title: Outdoors
              words:
              - word: sun
                clue: Our star
                hint: It rises in the east
              - word: sky
                clue: Where clouds drift
              - word: net
                clue: It divides a tennis court
          text/csv:
            schema:
              type: string
            example: |
              word,clue,hint
              sun,Our star,It rises in the east
              sky,Where clouds drift,
          text/tab-separated-values:
            schema:
              type: string
          text/plain:
            schema:
              type: string
          application/vnd.ms-excel:
            schema:
              type: string
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          description: "With `preview=true`. Nothing was saved, so `id` names nothing."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MadeCrossword"
              example:
                id: 363c3c06-e916-4a92-94fd-0309438b3ddf
                title: null
                author: null
                copyright: null
                notes: null
                category: null
                difficulty: medium
                style: themed
                language: en
                rightToLeft: false
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rows: 3
                cols: 3
                rebus: false
                cells:
                - - number: 1
                    label: "1"
                  - {}
                  - {}
                - - {}
                  - null
                  - null
                - - {}
                  - null
                  - null
                blocks:
                - '...'
                - .##
                - .##
                words:
                - index: 0
                  number: 1
                  label: "1"
                  direction: horizontal
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Where clouds drift
                  hasHint: false
                - index: 1
                  number: 1
                  label: "1"
                  direction: vertical
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Our star
                  hasHint: true
                skipped:
                - line: 1
                  text: "word,clue,hint"
                  word: null
                  reason: header
                  detail: The row names the columns.
                languageAssumed: true
                reading:
                  encoding: windows-1252
                  delimiter: comma
                  header: 1
                  columns:
                  - 1
                  - 2
                  - 3
                  unsure: []
                preview:
                  rows:
                  - line: 2
                    fields:
                    - sun
                    - Our star
                    - It rises in the east
                    word: sun
                    clue: Our star
                    hint: It rises in the east
                    unit: null
                    chosen: true
                  - line: 3
                    fields:
                    - sky
                    - Where clouds drift
                    word: sky
                    clue: Where clouds drift
                    hint: null
                    unit: null
                    chosen: true
                  solution:
                  - - S
                    - K
                    - "Y"
                  - - U
                    - ""
                    - ""
                  - - "N"
                    - ""
                    - ""
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MadeCrossword"
              example:
                id: 3f706fdb-74c0-4316-b7ae-e2eec50c9629
                title: Outdoors
                author: null
                copyright: null
                notes: null
                category: null
                difficulty: medium
                style: themed
                language: en
                rightToLeft: false
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rows: 3
                cols: 3
                rebus: false
                cells:
                - - number: 1
                    label: "1"
                  - {}
                  - {}
                - - {}
                  - null
                  - null
                - - number: 2
                    label: "2"
                  - {}
                  - {}
                blocks:
                - '...'
                - .##
                - '...'
                words:
                - index: 0
                  number: 1
                  label: "1"
                  direction: horizontal
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Where clouds drift
                  hasHint: false
                - index: 1
                  number: 1
                  label: "1"
                  direction: vertical
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Our star
                  hasHint: true
                - index: 2
                  number: 2
                  label: "2"
                  direction: horizontal
                  startRow: 2
                  startCol: 0
                  length: 3
                  clue: It divides a tennis court
                  hasHint: false
                skipped: []
                languageAssumed: true
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `uploads-closed`: This server takes no puzzles from players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - uploads-closed
              example:
                type: urn:gridhall:problem:uploads-closed
                title: This server takes no puzzles from players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: uploads-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-puzzles`: The player has reached the limit of uploaded puzzles.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-puzzles
              example:
                type: urn:gridhall:problem:too-many-puzzles
                title: The player has reached the limit of uploaded puzzles
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-puzzles
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `invalid-word-list`: The word list cannot be read or made into a crossword.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - invalid-word-list
              example:
                type: urn:gridhall:problem:invalid-word-list
                title: The word list cannot be read or made into a crossword
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-word-list
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/import:
    post:
      tags:
      - Your own crosswords
      summary: "Import a .puz, .ipuz, .jpz or .xd file, as the raw body or the multipart\
        \ part `file`"
      operationId: importCrossword
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          application/x-ipuz:
            schema:
              type: string
            example: |
              {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
               "dimensions": {"width": 3, "height": 3},
               "puzzle": [[1, 0, 0], [0, "#", "#"], [0, "#", "#"]],
               "solution": [["S", "U", "N"], ["K", "#", "#"], ["Y", "#", "#"]],
               "clues": {"Across": [[1, "Our star"]], "Down": [[1, "Where clouds drift"]]}}
          multipart/form-data:
            schema:
              type: object
              oneOf:
              - type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
        required: true
      responses:
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Crossword"
              example:
                id: a7bb5c30-3a78-4767-bb0a-aa58c0a71fd6
                title: null
                author: null
                copyright: null
                notes: null
                category: null
                difficulty: medium
                style: themed
                language: en
                rightToLeft: false
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rows: 3
                cols: 3
                rebus: false
                cells:
                - - number: 1
                    label: "1"
                  - {}
                  - {}
                - - {}
                  - null
                  - null
                - - {}
                  - null
                  - null
                blocks:
                - '...'
                - .##
                - .##
                words:
                - index: 0
                  number: 1
                  label: "1"
                  direction: horizontal
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Our star
                  hasHint: false
                - index: 1
                  number: 1
                  label: "1"
                  direction: vertical
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Where clouds drift
                  hasHint: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `uploads-closed`: This server takes no puzzles from players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - uploads-closed
              example:
                type: urn:gridhall:problem:uploads-closed
                title: This server takes no puzzles from players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: uploads-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-puzzles`: The player has reached the limit of uploaded puzzles.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-puzzles
              example:
                type: urn:gridhall:problem:too-many-puzzles
                title: The player has reached the limit of uploaded puzzles
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-puzzles
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `invalid-puzzle`: The puzzle is damaged, contradicts itself or does not suit this use.
            - `puzzle-too-large`: The grid is larger than 50 by 50.
            - `puzzle-locked`: The file's solution is scrambled with a key.
            - `no-solution`: The file holds no solution.
            - `not-a-crossword`: The file is not a crossword with across and down words.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - invalid-puzzle
                    - puzzle-too-large
                    - puzzle-locked
                    - no-solution
                    - not-a-crossword
              example:
                type: urn:gridhall:problem:not-a-crossword
                title: The file is not a crossword with across and down words
                status: 422
                detail: <the cause>
                instance: <the path>
                code: not-a-crossword
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/fill:
    post:
      tags:
      - Your own crosswords
      summary: "Fill a grid's empty squares with words, or tell which slot is at fault"
      operationId: fillCrossword
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GridToFill"
            example:
              grid:
              - "#STAR"
              - '.....'
              - '.....'
              - '.....'
              - '....#'
              seed: 1
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FilledGrid"
              example:
                status: filled
                grid:
                - "#STAR"
                - STAGE
                - CAPES
                - ARENT
                - NEST#
                slot: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-language`: The game is not offered in this language.
            - `invalid-word-list`: The word list cannot be read or made into a crossword.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
                    - invalid-word-list
              example:
                type: urn:gridhall:problem:invalid-word-list
                title: The word list cannot be read or made into a crossword
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-word-list
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/suggestions:
    post:
      tags:
      - Your own crosswords
      summary: "List the words that fit a slot, best first; a full slot gives its\
        \ own word"
      operationId: suggestWords
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SlotToFill"
            example:
              grid:
              - "#STAR"
              - '.....'
              - '.....'
              - '.....'
              - '....#'
              row: 0
              col: 1
              direction: vertical
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SuggestionPage"
              example:
                items:
                - word: SHARE
                  score: 60
                  deadEnd: false
                  clues:
                  - Let others have some
                - word: SHORE
                  score: 60
                  deadEnd: false
                  clues:
                  - Water's edge
                nextCursor: Mg
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-language`: The game is not offered in this language.
            - `invalid-word-list`: The word list cannot be read or made into a crossword.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
                    - invalid-word-list
              example:
                type: urn:gridhall:problem:invalid-word-list
                title: The word list cannot be read or made into a crossword
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-word-list
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/titles:
    get:
      tags:
      - Your own crosswords
      summary: "List the crosswords that the player has made or imported, newest first"
      operationId: listCrosswordTitles
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordTitlePage"
              example:
                items:
                - id: 81f98582-51ba-49aa-8520-97e204fd95d3
                  title: null
                  rows: 3
                  cols: 3
                  wordCount: 2
                nextCursor: MjAzMC0wMS0wN1QxMjowMjo1NVoKODFmOTg1ODItNTFiYS00OWFhLTg1MjAtOTdlMjA0ZmQ5NWQz
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/{id}:
    get:
      tags:
      - Your own crosswords
      summary: "Read a crossword, without answers; its id is how it is shared"
      operationId: getCrossword
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Crossword"
              example:
                id: 7334d40c-3c88-411b-acb7-88a583e7f425
                title: Outdoors
                author: null
                copyright: null
                notes: null
                category: null
                difficulty: medium
                style: themed
                language: en
                rightToLeft: false
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rows: 3
                cols: 3
                rebus: false
                cells:
                - - number: 1
                    label: "1"
                  - {}
                  - {}
                - - {}
                  - null
                  - null
                - - number: 2
                    label: "2"
                  - {}
                  - {}
                blocks:
                - '...'
                - .##
                - '...'
                words:
                - index: 0
                  number: 1
                  label: "1"
                  direction: horizontal
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Where clouds drift
                  hasHint: false
                - index: 1
                  number: 1
                  label: "1"
                  direction: vertical
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Our star
                  hasHint: true
                - index: 2
                  number: 2
                  label: "2"
                  direction: horizontal
                  startRow: 2
                  startCol: 0
                  length: 3
                  clue: It divides a tennis court
                  hasHint: false
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Your own crosswords
      summary: Delete one of the player's crosswords; games already started on it
        go on
      operationId: deleteCrossword
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Your own crosswords
      summary: "Correct the title, clues or hints of one of the player's crosswords;\
        \ its id stays the same"
      operationId: correctCrossword
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CrosswordCorrection"
            example:
              title: Night sky
              words:
              - index: 0
                hint: Look up
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Crossword"
              example:
                id: 7334d40c-3c88-411b-acb7-88a583e7f425
                title: Night sky
                author: null
                copyright: null
                notes: null
                category: null
                difficulty: medium
                style: themed
                language: en
                rightToLeft: false
                keyboard:
                - - Q
                  - W
                  - E
                  - R
                  - T
                  - "Y"
                  - U
                  - I
                  - O
                  - P
                - - A
                  - S
                  - D
                  - F
                  - G
                  - H
                  - J
                  - K
                  - L
                - - Z
                  - X
                  - C
                  - V
                  - B
                  - "N"
                  - M
                rows: 3
                cols: 3
                rebus: false
                cells:
                - - number: 1
                    label: "1"
                  - {}
                  - {}
                - - {}
                  - null
                  - null
                - - number: 2
                    label: "2"
                  - {}
                  - {}
                blocks:
                - '...'
                - .##
                - '...'
                words:
                - index: 0
                  number: 1
                  label: "1"
                  direction: horizontal
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Where clouds drift
                  hasHint: true
                - index: 1
                  number: 1
                  label: "1"
                  direction: vertical
                  startRow: 0
                  startCol: 0
                  length: 3
                  clue: Our star
                  hasHint: true
                - index: 2
                  number: 2
                  label: "2"
                  direction: horizontal
                  startRow: 2
                  startCol: 0
                  length: 3
                  clue: It divides a tennis court
                  hasHint: false
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-word`: The puzzle has no word with this index."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-word
              example:
                type: urn:gridhall:problem:unknown-word
                title: The puzzle has no word with this index
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-word
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/{id}/title:
    get:
      tags:
      - Your own crosswords
      summary: Read a shared crossword's title and size
      description: "Unless sign-ups are closed it needs no token, so a page can name\
        \ a puzzle before it has a player."
      operationId: getCrosswordTitle
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordTitle"
              example:
                id: af7fb4e0-a88f-487e-a929-88ed0d23939f
                title: Outdoors
                rows: 3
                cols: 3
                wordCount: 3
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/crosswords/{id}/answers:
    get:
      tags:
      - Your own crosswords
      summary: "Read a crossword's answers and hints: for its author, or once a game\
        \ on it has ended"
      operationId: getCrosswordAnswers
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordAnswers"
              example:
                solution:
                - - S
                  - K
                  - "Y"
                - - U
                  - ""
                  - ""
                - - "N"
                  - E
                  - T
                hints:
                - Look up
                - It rises in the east
                - ""
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `answers-withheld`: Only the author, or a player whose game\
            \ on it has ended, gets a puzzle's answers."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - answers-withheld
              example:
                type: urn:gridhall:problem:answers-withheld
                title: "Only the author, or a player whose game on it has ended, gets\
                  \ a puzzle's answers"
                status: 403
                detail: <the cause>
                instance: <the path>
                code: answers-withheld
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crosswords/{id}/file:
    get:
      tags:
      - Your own crosswords
      summary: "Download a crossword with its answers: for its author, or once a game\
        \ on it has ended"
      operationId: downloadCrossword
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: format
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/CrosswordFileFormat"
          default: ipuz
      responses:
        "200":
          description: OK
          headers:
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
          content:
            application/x-crossword:
              schema:
                type: string
                format: binary
            application/x-ipuz:
              schema:
                type: string
              example: "{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/crossword#1\"\
                ],\"title\":\"Outdoors\",\"dimensions\":{\"width\":3,\"height\":3},\"\
                block\":\"#\",\"empty\":0,\"puzzle\":[[1,0,0],[0,\"#\",\"#\"],[2,0,0]],\"\
                solution\":[[\"S\",\"K\",\"Y\"],[\"U\",\"#\",\"#\"],[\"N\",\"E\",\"\
                T\"]],\"clues\":{\"Across\":[[1,\"Where clouds drift\"],[2,\"It divides\
                \ a tennis court\"]],\"Down\":[{\"number\":1,\"clue\":\"Our star\"\
                ,\"hints\":[\"It rises in the east\"]}]}}"
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `answers-withheld`: Only the author, or a player whose game\
            \ on it has ended, gets a puzzle's answers."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - answers-withheld
              example:
                type: urn:gridhall:problem:answers-withheld
                title: "Only the author, or a player whose game on it has ended, gets\
                  \ a puzzle's answers"
                status: 403
                detail: <the cause>
                instance: <the path>
                code: answers-withheld
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `not-exportable`: The format cannot hold this puzzle."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-exportable
              example:
                type: urn:gridhall:problem:not-exportable
                title: The format cannot hold this puzzle
                status: 422
                detail: <the cause>
                instance: <the path>
                code: not-exportable
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-drafts:
    get:
      tags:
      - Your own crosswords
      summary: "List the player's drafts, the last saved first"
      operationId: listCrosswordDrafts
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordDraftTitlePage"
              example:
                items:
                - id: 8ed45e1d-80f9-4a0a-9955-0a4e1737b879
                  title: Pets
                  rows: 3
                  cols: 3
                  updatedAt: 2030-01-07T12:05:05Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Your own crosswords
      summary: Start a draft of a crossword
      operationId: createCrosswordDraft
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewDraft"
            example:
              content:
                title: Pets
                grid:
                - CAT
                - '...'
                - ..#
        required: true
      responses:
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordDraft"
              example:
                id: 692323fc-36dd-4dbb-a768-182dee9f38a8
                version: 1
                updatedAt: 2030-01-07T12:05:05Z
                content:
                  grid:
                  - CAT
                  - '...'
                  - ..#
                  clues: null
                  title: Pets
                  author: null
                  language: null
                  difficulty: null
                  symmetry: null
                  words: null
                  exclude: null
                  crosswordId: null
                warnings:
                - kind: short-word
                  row: 0
                  col: 2
                  direction: vertical
                - kind: short-word
                  row: 2
                  col: 0
                  direction: horizontal
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `uploads-closed`: This server takes no puzzles from players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - uploads-closed
              example:
                type: urn:gridhall:problem:uploads-closed
                title: This server takes no puzzles from players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: uploads-closed
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-drafts`: The player has reached the limit of crossword drafts.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-drafts
              example:
                type: urn:gridhall:problem:too-many-drafts
                title: The player has reached the limit of crossword drafts
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-drafts
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          $ref: "#/components/responses/idempotency-key-reused"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-drafts/{id}:
    get:
      tags:
      - Your own crosswords
      summary: "Read a draft, with its warnings"
      operationId: getCrosswordDraft
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordDraft"
              example:
                id: 692323fc-36dd-4dbb-a768-182dee9f38a8
                version: 2
                updatedAt: 2030-01-07T12:05:10Z
                content:
                  grid:
                  - CAT
                  - '...'
                  - ..#
                  clues:
                  - row: 0
                    col: 0
                    direction: horizontal
                    clue: Mouser
                    hint: null
                    answer: null
                  title: Pets
                  author: null
                  language: null
                  difficulty: null
                  symmetry: null
                  words: null
                  exclude: null
                  crosswordId: null
                warnings:
                - kind: short-word
                  row: 0
                  col: 2
                  direction: vertical
                - kind: short-word
                  row: 2
                  col: 0
                  direction: horizontal
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    put:
      tags:
      - Your own crosswords
      summary: "Save a draft, unless it has been saved elsewhere since it was read"
      operationId: saveCrosswordDraft
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChangedDraft"
            example:
              version: 1
              content:
                title: Pets
                grid:
                - CAT
                - '...'
                - ..#
                clues:
                - row: 0
                  col: 0
                  direction: horizontal
                  clue: Mouser
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordDraft"
              example:
                id: 692323fc-36dd-4dbb-a768-182dee9f38a8
                version: 2
                updatedAt: 2030-01-07T12:05:10Z
                content:
                  grid:
                  - CAT
                  - '...'
                  - ..#
                  clues:
                  - row: 0
                    col: 0
                    direction: horizontal
                    clue: Mouser
                    hint: null
                    answer: null
                  title: Pets
                  author: null
                  language: null
                  difficulty: null
                  symmetry: null
                  words: null
                  exclude: null
                  crosswordId: null
                warnings:
                - kind: short-word
                  row: 0
                  col: 2
                  direction: vertical
                - kind: short-word
                  row: 2
                  col: 0
                  direction: horizontal
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `uploads-closed`: This server takes no puzzles from players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - uploads-closed
              example:
                type: urn:gridhall:problem:uploads-closed
                title: This server takes no puzzles from players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: uploads-closed
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `draft-changed`: The draft has been saved elsewhere since this `version`.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - draft-changed
              example:
                type: urn:gridhall:problem:draft-changed
                title: The draft has been saved elsewhere since this `version`
                status: 409
                detail: <the cause>
                instance: <the path>
                code: draft-changed
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Your own crosswords
      summary: Delete a draft; a crossword that was made from it stays
      operationId: deleteCrosswordDraft
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/import:
    post:
      tags:
      - Browser saves
      summary: Carry on a game that a browser saved under umnyaut_current_game_state
      operationId: importSavedGame
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SavedGame"
            example:
              crosswordData:
                grid:
                - - S
                  - U
                  - "N"
                - - K
                  - ""
                  - ""
                - - "Y"
                  - ""
                  - ""
                words:
                - word: SUN
                  clue: Our star
                  hint: It rises in the east
                  startRow: 0
                  startCol: 0
                  direction: horizontal
                - word: SKY
                  clue: Where clouds drift
                  startRow: 0
                  startCol: 0
                  direction: vertical
                difficulty: easy
              userGrid:
              - - ""
                - U
                - ""
              - - ""
                - ""
                - ""
              - - ""
                - ""
                - ""
              timer: 42
              wordPenalties:
              - - 1
                - hint: false
                  letters: true
          multipart/form-data:
            schema:
              type: object
              oneOf:
              - type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
        required: true
      responses:
        "200":
          description: "The player already has this game, so here it is."
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
              example:
                id: e004a1a9-787a-41ca-8ac1-d177fa698f71
                version: 1
                status: active
                endReason: null
                ranked: false
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:04:40Z
                endTime: null
                crossword:
                  id: 217e54e9-1b60-41cd-bf01-14947980d53f
                  title: null
                  author: null
                  copyright: null
                  notes: null
                  category: null
                  difficulty: easy
                  style: themed
                  language: en
                  rightToLeft: false
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rows: 3
                  cols: 3
                  rebus: false
                  cells:
                  - - number: 1
                      label: "1"
                    - {}
                    - {}
                  - - {}
                    - null
                    - null
                  - - {}
                    - null
                    - null
                  blocks:
                  - '...'
                  - .##
                  - .##
                  words:
                  - index: 0
                    number: 1
                    label: "1"
                    direction: horizontal
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Our star
                    hasHint: true
                  - index: 1
                    number: 1
                    label: "1"
                    direction: vertical
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Where clouds drift
                    hasHint: false
                userGrid:
                - - ""
                  - U
                  - ""
                - - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                markedCells: []
                confirmWords: true
                solvedWordIndexes: []
                checkedWordIndexes: []
                timer: 47
                paused: false
                penalties:
                - wordIndex: 1
                  hint: false
                  letters: true
                hints:
                - wordIndex: 1
                  type: letters
                  hint: YSK
                hintCosts:
                  text: 10
                  letters: 25
                  check: 10
                savedAt: 2030-01-07T12:04:40Z
                solution: null
                completion: null
                shareText: null
                standing: null
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
              example:
                id: e004a1a9-787a-41ca-8ac1-d177fa698f71
                version: 1
                status: active
                endReason: null
                ranked: false
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:04:40Z
                endTime: null
                crossword:
                  id: 217e54e9-1b60-41cd-bf01-14947980d53f
                  title: null
                  author: null
                  copyright: null
                  notes: null
                  category: null
                  difficulty: easy
                  style: themed
                  language: en
                  rightToLeft: false
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rows: 3
                  cols: 3
                  rebus: false
                  cells:
                  - - number: 1
                      label: "1"
                    - {}
                    - {}
                  - - {}
                    - null
                    - null
                  - - {}
                    - null
                    - null
                  blocks:
                  - '...'
                  - .##
                  - .##
                  words:
                  - index: 0
                    number: 1
                    label: "1"
                    direction: horizontal
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Our star
                    hasHint: true
                  - index: 1
                    number: 1
                    label: "1"
                    direction: vertical
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Where clouds drift
                    hasHint: false
                userGrid:
                - - ""
                  - U
                  - ""
                - - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                markedCells: []
                confirmWords: true
                solvedWordIndexes: []
                checkedWordIndexes: []
                timer: 42
                paused: false
                penalties:
                - wordIndex: 1
                  hint: false
                  letters: true
                hints:
                - wordIndex: 1
                  type: letters
                  hint: YSK
                hintCosts:
                  text: 10
                  letters: 25
                  check: 10
                savedAt: 2030-01-07T12:04:40Z
                solution: null
                completion: null
                shareText: null
                standing: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `uploads-closed`: This server takes no puzzles from players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - uploads-closed
              example:
                type: urn:gridhall:problem:uploads-closed
                title: This server takes no puzzles from players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: uploads-closed
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-games`: The player has reached the limit of unfinished games.
            - `too-many-puzzles`: The player has reached the limit of uploaded puzzles.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-games
                    - too-many-puzzles
              example:
                type: urn:gridhall:problem:too-many-puzzles
                title: The player has reached the limit of uploaded puzzles
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-puzzles
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `puzzle-too-large`: The grid is larger than 50 by 50.
            - `invalid-save`: The browser's save or profile is incomplete or contradicts itself.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - puzzle-too-large
                    - invalid-save
              example:
                type: urn:gridhall:problem:invalid-save
                title: The browser's save or profile is incomplete or contradicts
                  itself
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-save
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/export:
    post:
      tags:
      - Browser saves
      summary: "Export a game in the browser's shape, answers included; a game in\
        \ play becomes unranked"
      operationId: exportSavedGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BrowserSave"
              example:
                crosswordData:
                  id: 65229c6b-ea36-42fa-a256-2510cc33f6e1
                  grid:
                  - - S
                    - U
                    - "N"
                  - - K
                    - ""
                    - ""
                  - - "Y"
                    - ""
                    - ""
                  words:
                  - word: SUN
                    clue: Our star
                    hint: It rises in the east
                    startRow: 0
                    startCol: 0
                    direction: horizontal
                    length: 3
                  - word: SKY
                    clue: Where clouds drift
                    hint: ""
                    startRow: 0
                    startCol: 0
                    direction: vertical
                    length: 3
                  difficulty: easy
                  category: ""
                  metadata:
                    word_count: 2
                    grid_size:
                      rows: 3
                      cols: 3
                    generation_time_ms: 0
                    attempts: 1
                userGrid:
                - - ""
                  - U
                  - ""
                - - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                timer: 47
                wordPenalties:
                - - 1
                  - hint: false
                    letters: true
                savedAt: 2030-01-07T12:03:20.000Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: |-
            - `forbidden`: The caller may not do this.
            - `answers-withheld`: Only the author, or a player whose game on it has ended, gets a puzzle's answers.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
                    - answers-withheld
              example:
                type: urn:gridhall:problem:answers-withheld
                title: "Only the author, or a player whose game on it has ended, gets\
                  \ a puzzle's answers"
                status: 403
                detail: <the cause>
                instance: <the path>
                code: answers-withheld
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/import:
    post:
      tags:
      - Browser saves
      summary: "Add the profile that a browser saved under umnyaut_profile to this\
        \ account, once"
      operationId: importProfile
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SavedProfile"
            example:
              stats:
                points: 300
                totalSolved: 1
                averageTime: 95
                streak: 1
                lastPlayed: 2026-02-07
              history:
              - date: 2026-02-07
                score: 300
                timeSeconds: 95
                crosswordId: animals-1
              themeProgress:
                animals:
                  completedWords:
                  - OTTER
          multipart/form-data:
            schema:
              type: object
              oneOf:
              - type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
        required: true
      responses:
        "200":
          description: OK
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportedProfile"
              example:
                id: f570e289-e30e-4685-9164-bc523c7262e6
                username: null
                guest: true
                hasProgress: true
                hasSignInCode: false
                displayName: Guest 40140
                timeZone: UTC
                language: en
                selectedCategories: []
                defaultDifficulty: medium
                clientData: {}
                hiddenFromBoards: false
                stats:
                  points: 674
                  verifiedPoints: 240
                  level: 1
                  levelTitle:
                    en: Novice
                    ru: Новичок
                  totalSolved: 2
                  averageTime: 48
                  perfectGames: 1
                  mini:
                    totalSolved: 0
                    averageTime: 0
                    perfectGames: 0
                  streak: 1
                  maxStreak: 1
                  lastPlayed: 2030-01-07
                  streakMilestones: []
                  streakMilestone: null
                  nextStreakMilestone: 7
                profileImported: true
                createdAt: 2030-01-07T12:00:00Z
                lastSeenAt: 2030-01-07T12:00:00Z
                notKept: []
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `already-imported`: A browser profile has already been brought into this account.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - already-imported
              example:
                type: urn:gridhall:problem:already-imported
                title: A browser profile has already been brought into this account
                status: 409
                detail: <the cause>
                instance: <the path>
                code: already-imported
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `invalid-save`: The browser's save or profile is incomplete or contradicts itself.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - invalid-save
              example:
                type: urn:gridhall:problem:invalid-save
                title: The browser's save or profile is incomplete or contradicts
                  itself
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-save
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups:
    get:
      tags:
      - Groups
      summary: "List the player's groups, the latest joined first"
      operationId: listGroups
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupPage"
              example:
                items:
                - id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                  name: Year 6
                  ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                  joinCode: <joinCode>
                  joinOpen: true
                  memberCount: 2
                  nickname: Guest 53169
                  createdAt: 2030-01-07T12:04:50Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Groups
      summary: "Make a group, with the caller as its owner and first member"
      operationId: createGroup
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGroup"
            example:
              name: Year 6
        required: true
      responses:
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
              example:
                id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                name: Year 6
                ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                joinCode: <joinCode>
                joinOpen: true
                memberCount: 1
                nickname: Guest 53169
                createdAt: 2030-01-07T12:04:50Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-groups`: The player has reached the limit of groups.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-groups
              example:
                type: urn:gridhall:problem:too-many-groups
                title: The player has reached the limit of groups
                status: 409
                detail: <the cause>
                instance: <the path>
                code: too-many-groups
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `name-not-allowed`: The name is offensive, or could pass for the staff's.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - name-not-allowed
              example:
                type: urn:gridhall:problem:name-not-allowed
                title: "The name is offensive, or could pass for the staff's"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: name-not-allowed
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/code:
    post:
      tags:
      - Groups
      summary: "As its owner, replace a group's code; the old one stops working"
      operationId: replaceJoinCode
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
              example:
                id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                name: Year 6
                ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                joinCode: <joinCode>
                joinOpen: true
                memberCount: 1
                nickname: Guest 53169
                createdAt: 2030-01-07T12:04:50Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/join:
    post:
      tags:
      - Groups
      summary: Join a group by its code; joining again changes nothing
      operationId: joinGroup
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GroupEntry"
            example:
              code: <code>
              nickname: Otter
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
              example:
                id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                name: Year 6
                ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                joinCode: <joinCode>
                joinOpen: true
                memberCount: 2
                nickname: Otter
                createdAt: 2030-01-07T12:04:50Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-groups`: The player has reached the limit of groups.
            - `nickname-taken`: Another member has this name, or one that looks like it.
            - `group-full`: The group has reached the limit of members.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-groups
                    - nickname-taken
                    - group-full
              example:
                type: urn:gridhall:problem:group-full
                title: The group has reached the limit of members
                status: 409
                detail: <the cause>
                instance: <the path>
                code: group-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `name-not-allowed`: The name is offensive, or could pass\
            \ for the staff's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - name-not-allowed
              example:
                type: urn:gridhall:problem:name-not-allowed
                title: "The name is offensive, or could pass for the staff's"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: name-not-allowed
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}:
    get:
      tags:
      - Groups
      summary: Read a group
      operationId: getGroup
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
              example:
                id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                name: Year 6
                ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                joinCode: <joinCode>
                joinOpen: true
                memberCount: 2
                nickname: Guest 53169
                createdAt: 2030-01-07T12:04:50Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Groups
      summary: "As its owner, delete a group with its challenges; the members keep\
        \ their games"
      operationId: deleteGroup
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Groups
      summary: "As its owner, rename a group, open or close joining, or hand it over"
      operationId: updateGroup
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GroupChange"
            example:
              joinOpen: false
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
              example:
                id: 6c1021c0-4dce-49ca-8f9b-4c848ff3a602
                name: Year 6
                ownerId: 9d7ba63c-4ecd-48c8-8603-f1b52d0d6e7b
                joinCode: <joinCode>
                joinOpen: false
                memberCount: 2
                nickname: Guest 53169
                createdAt: 2030-01-07T12:04:50Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/members:
    get:
      tags:
      - Groups
      summary: "List a group's members, the longest-standing first"
      operationId: listMembers
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupMemberPage"
              example:
                items:
                - playerId: ddefd74a-38b1-4463-9350-a70e55af1c19
                  displayName: Guest 22828
                  owner: true
                  enrolled: false
                  joinedAt: 2030-01-07T12:05:00Z
                - playerId: 71f6b355-9df8-4029-b6c5-8b0bb45f7408
                  displayName: Otter
                  owner: false
                  enrolled: false
                  joinedAt: 2030-01-07T12:05:10Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Groups
      summary: "As its owner, make a pupil with a sign-in code for each name; they\
        \ start off the public boards"
      operationId: enrolPupils
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Roster"
            example:
              nicknames:
              - Marten
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PupilPage"
              example:
                items:
                - playerId: e5ed1a3a-1a70-42b8-9edc-2195ae50ac8c
                  nickname: Marten
                  signInCode: 3390X-PCZHE-653RS-JTJFF
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: |-
            - `forbidden`: The caller may not do this.
            - `sign-ups-closed`: This server takes no new players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
                    - sign-ups-closed
              example:
                type: urn:gridhall:problem:sign-ups-closed
                title: This server takes no new players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: sign-ups-closed
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `nickname-taken`: Another member has this name, or one that looks like it.
            - `group-full`: The group has reached the limit of members.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - nickname-taken
                    - group-full
              example:
                type: urn:gridhall:problem:group-full
                title: The group has reached the limit of members
                status: 409
                detail: <the cause>
                instance: <the path>
                code: group-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `name-not-allowed`: The name is offensive, or could pass\
            \ for the staff's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - name-not-allowed
              example:
                type: urn:gridhall:problem:name-not-allowed
                title: "The name is offensive, or could pass for the staff's"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: name-not-allowed
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/members/{playerId}:
    delete:
      tags:
      - Groups
      summary: "Leave a group or, as its owner, remove a member"
      operationId: removeMember
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: playerId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `owner-cannot-leave`: The owner of a group or host of a game cannot leave it.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - owner-cannot-leave
              example:
                type: urn:gridhall:problem:owner-cannot-leave
                title: The owner of a group or host of a game cannot leave it
                status: 409
                detail: <the cause>
                instance: <the path>
                code: owner-cannot-leave
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Groups
      summary: "Change one's own nickname or, as the owner, anyone's; a name that\
        \ the owner gave stays"
      operationId: renameMember
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: playerId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewNickname"
            example:
              nickname: Heron
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupMember"
              example:
                playerId: 71f6b355-9df8-4029-b6c5-8b0bb45f7408
                displayName: Heron
                owner: false
                enrolled: false
                joinedAt: 2030-01-07T12:05:10Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `nickname-taken`: Another member has this name, or one that looks like it.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - nickname-taken
              example:
                type: urn:gridhall:problem:nickname-taken
                title: "Another member has this name, or one that looks like it"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: nickname-taken
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `name-not-allowed`: The name is offensive, or could pass\
            \ for the staff's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - name-not-allowed
              example:
                type: urn:gridhall:problem:name-not-allowed
                title: "The name is offensive, or could pass for the staff's"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: name-not-allowed
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/challenges:
    get:
      tags:
      - Challenges
      summary: "List the challenges of the player's groups, and those they made or\
        \ attempted, newest first"
      operationId: listChallenges
      parameters:
      - name: groupId
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: phase
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/ChallengePhase"
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengePage"
              example:
                items:
                - id: 6fa23344-afc1-4915-b2a6-22d0794474f4
                  game: crossword
                  language: en
                  style: themed
                  mode: null
                  rules: {}
                  title: Outdoors
                  groupId: 16d916c9-589f-431a-8797-800ff478e514
                  groupName: Year 6
                  ownerId: 4f0adc5b-ee22-4731-8f65-477d0d1d57e8
                  opensAt: null
                  closesAt: null
                  answersAfterClose: false
                  phase: open
                  createdAt: 2030-01-07T12:06:30Z
                  status: not-started
                  granted: false
                  gameId: null
                - id: 59996a21-4111-490c-8fb4-138c7a10cdaf
                  game: crossword
                  language: en
                  style: themed
                  mode: null
                  rules: {}
                  title: Beat this
                  groupId: null
                  groupName: null
                  ownerId: 4f0adc5b-ee22-4731-8f65-477d0d1d57e8
                  opensAt: null
                  closesAt: null
                  answersAfterClose: false
                  phase: open
                  createdAt: 2030-01-07T12:06:25Z
                  status: not-started
                  granted: false
                  gameId: null
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Challenges
      summary: "Make a challenge: one fixed game, for a group or for anyone with its\
        \ id"
      description: "To play it, start that kind of game with `challengeId`."
      operationId: createChallenge
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChallenge"
            example:
              game: crossword
              title: Beat this
              category: animals
              difficulty: easy
        required: true
      responses:
        "201":
          description: Created
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
              example:
                id: 59996a21-4111-490c-8fb4-138c7a10cdaf
                game: crossword
                language: en
                style: themed
                mode: null
                rules: {}
                title: Beat this
                groupId: null
                groupName: null
                ownerId: 4f0adc5b-ee22-4731-8f65-477d0d1d57e8
                opensAt: null
                closesAt: null
                answersAfterClose: false
                phase: open
                createdAt: 2030-01-07T12:06:25Z
                status: not-started
                granted: false
                gameId: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `too-many-challenges`: The group or player has reached the limit of challenges.
            - `not-shareable`: This game cannot be shared or repeated, or not while it counts.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - too-many-challenges
                    - not-shareable
              example:
                type: urn:gridhall:problem:not-shareable
                title: "This game cannot be shared or repeated, or not while it counts"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-shareable
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `idempotency-key-reused`: This Idempotency-Key was used for a different request.
            - `unknown-language`: The game is not offered in this language.
            - `unknown-category`: There is no such category in this language.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - idempotency-key-reused
                    - unknown-language
                    - unknown-category
              example:
                type: urn:gridhall:problem:unknown-category
                title: There is no such category in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-category
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/challenges/{id}:
    get:
      tags:
      - Challenges
      summary: "Read a challenge, and the state of the caller's attempt"
      operationId: getChallenge
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
              example:
                id: 6fa23344-afc1-4915-b2a6-22d0794474f4
                game: crossword
                language: en
                style: themed
                mode: null
                rules: {}
                title: Outdoors
                groupId: 16d916c9-589f-431a-8797-800ff478e514
                groupName: Year 6
                ownerId: 4f0adc5b-ee22-4731-8f65-477d0d1d57e8
                opensAt: null
                closesAt: null
                answersAfterClose: false
                phase: open
                createdAt: 2030-01-07T12:06:30Z
                status: not-started
                granted: false
                gameId: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Challenges
      summary: "As its owner, delete a challenge and its results; the players keep\
        \ their games"
      operationId: deleteChallenge
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Challenges
      summary: "As its owner, change a challenge's title or times"
      operationId: updateChallenge
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChallengeChange"
            example:
              title: Homework
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Challenge"
              example:
                id: 6fa23344-afc1-4915-b2a6-22d0794474f4
                game: crossword
                language: en
                style: themed
                mode: null
                rules: {}
                title: Homework
                groupId: 16d916c9-589f-431a-8797-800ff478e514
                groupName: Year 6
                ownerId: 4f0adc5b-ee22-4731-8f65-477d0d1d57e8
                opensAt: null
                closesAt: null
                answersAfterClose: false
                phase: open
                createdAt: 2030-01-07T12:06:30Z
                status: not-started
                granted: false
                gameId: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/challenges/{id}/results:
    get:
      tags:
      - Challenges
      summary: "List a challenge's results, with every member of its group; all of\
        \ them as CSV with `Accept: text/csv`"
      operationId: listChallengeResults
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      - $ref: "#/components/parameters/CsvDelimiter"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeResultPage"
              example:
                items:
                - playerId: 71f6b355-9df8-4029-b6c5-8b0bb45f7408
                  displayName: Heron
                  status: ended
                  endReason: completed
                  rank: 1
                  score: 135
                  timeSeconds: 0
                  details:
                    timeSeconds: 0
                    hintsUsed: 0
                    lettersRevealed: 0
                    cellsRevealed: 0
                    wordsChecked: 0
                  attempt: 1
                  knewAnswers: false
                  late: false
                  voided: false
                  earlier: null
                nextCursor: null
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/challenges/{id}/words:
    get:
      tags:
      - Challenges
      summary: "As a crossword challenge's owner, see how many solved each word, and\
        \ how many took a hint"
      operationId: getChallengeWords
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeWords"
              example:
                crosswordId: 86b18569-35b4-48d0-876a-3954f2cf74d3
                players: 1
                words:
                - index: 0
                  number: 1
                  direction: horizontal
                  clue: Where clouds drift
                  answer: SKY
                  solved: 1
                  hinted: 0
                - index: 1
                  number: 1
                  direction: vertical
                  clue: Our star
                  answer: SUN
                  solved: 1
                  hinted: 0
                - index: 2
                  number: 2
                  direction: horizontal
                  clue: It divides a tennis court
                  answer: NET
                  solved: 1
                  hinted: 0
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/results:
    get:
      tags:
      - Challenges
      summary: "Read a group's table of members by challenges, at most 25 a page;\
        \ all of it as CSV with `Accept: text/csv`"
      operationId: getGroupResults
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      - $ref: "#/components/parameters/CsvDelimiter"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupResults"
              example:
                challenges:
                - id: bdf58b03-61db-46a9-ada5-8df06307bf19
                  game: crossword
                  language: en
                  style: themed
                  mode: null
                  title: Homework
                  createdAt: 2030-01-07T12:05:45Z
                items:
                - playerId: d512e576-3aa7-4803-8f9b-8b689e3cc411
                  displayName: Heron
                  results:
                  - status: ended
                    rank: 1
                    score: 135
                    timeSeconds: 0
                    knewAnswers: false
                    late: false
                    voided: false
                    earlier: null
                nextCursor: null
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/members/{playerId}/sign-in-code:
    post:
      tags:
      - Groups
      summary: "As its owner, replace the code of a pupil whom the group made, and\
        \ sign their devices out"
      operationId: replacePupilsSignInCode
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: playerId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
              example:
                signInCode: RP1SS-E3HD7-XCVHD-XMYZA
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/auth/code:
    post:
      tags:
      - Accounts
      summary: "Sign a guest in with their sign-in code, on any device"
      operationId: signInWithCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignInCode"
            example:
              signInCode: 41Z8T-NX1KC-MTSJM-PT9W5
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tokens"
              example:
                playerId: a642b60b-7769-43b9-92ec-5be84468558d
                accessToken: <accessToken>
                refreshToken: <refreshToken>
                expiresIn: 315360000
                guest: true
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          description: "- `wrong-credentials`: The username, password or code is wrong."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - wrong-credentials
              example:
                type: urn:gridhall:problem:wrong-credentials
                title: "The username, password or code is wrong"
                status: 401
                detail: <the cause>
                instance: <the path>
                code: wrong-credentials
                requestId: <requestId>
        "403":
          description: "- `banned`: An operator has banned this player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - banned
              example:
                type: urn:gridhall:problem:banned
                title: An operator has banned this player
                status: 403
                detail: <the cause>
                instance: <the path>
                code: banned
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security: []
  /api/v1/me/sign-in-code:
    post:
      tags:
      - Accounts
      summary: "As a guest, get a sign-in code; one that it replaces stops working,\
        \ and other devices are then signed out"
      operationId: replaceOwnSignInCode
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
              example:
                signInCode: 724V6-QCTXA-B1P3J-39105
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-a-guest`: Only a guest can be merged into another player, or have a sign-in code.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-a-guest
              example:
                type: urn:gridhall:problem:not-a-guest
                title: "Only a guest can be merged into another player, or have a\
                  \ sign-in code"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-a-guest
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/groups/{id}/results/move:
    post:
      tags:
      - Challenges
      summary: "As its owner, give one member's results in the group's challenges\
        \ to another, where both are one pupil"
      description: "Only ended attempts move. Where both have a result, the one that\
        \ ended first counts. Games and accounts stay apart."
      operationId: moveResults
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResultsMove"
            example:
              fromPlayerId: a642b60b-7769-43b9-92ec-5be84468558d
              toPlayerId: 669e5cc2-0a8d-4649-bc44-c6c077ae87cc
        required: true
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/challenges/{id}/results/{playerId}:
    delete:
      tags:
      - Challenges
      summary: "As its owner, set a player's attempt at a challenge aside, and so\
        \ grant them another"
      operationId: grantAnotherAttempt
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: playerId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/invitation:
    post:
      tags:
      - Co-op crosswords
      summary: "As its host, get the code that lets others into a game; it is the\
        \ same until it is cancelled"
      operationId: inviteToCrosswordGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
              example:
                code: <code>
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `not-shareable`: This game cannot be shared or repeated, or not while it counts.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - not-shareable
              example:
                type: urn:gridhall:problem:not-shareable
                title: "This game cannot be shared or repeated, or not while it counts"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-shareable
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Co-op crosswords
      summary: "As its host, cancel a game's code; those who have joined stay"
      operationId: cancelInvitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/join:
    post:
      tags:
      - Co-op crosswords
      summary: "Join a game by its code, which leaves it unranked; joining again changes\
        \ nothing"
      operationId: joinCrosswordGame
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Invitation"
            example:
              code: <code>
        required: true
      responses:
        "200":
          description: OK
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CrosswordGame"
              example:
                id: 1563e688-56c4-47c9-bba8-48d03187435d
                version: 2
                status: active
                endReason: null
                ranked: false
                voided: false
                setAside: false
                dailyDate: null
                startTime: 2030-01-07T12:06:35Z
                endTime: null
                crossword:
                  id: bf097e66-f370-46a7-9c12-76d2b0cd4f89
                  title: null
                  author: null
                  copyright: null
                  notes: null
                  category: null
                  difficulty: easy
                  style: themed
                  language: en
                  rightToLeft: false
                  keyboard:
                  - - Q
                    - W
                    - E
                    - R
                    - T
                    - "Y"
                    - U
                    - I
                    - O
                    - P
                  - - A
                    - S
                    - D
                    - F
                    - G
                    - H
                    - J
                    - K
                    - L
                  - - Z
                    - X
                    - C
                    - V
                    - B
                    - "N"
                    - M
                  rows: 3
                  cols: 3
                  rebus: false
                  cells:
                  - - number: 1
                      label: "1"
                    - {}
                    - {}
                  - - {}
                    - null
                    - null
                  - - {}
                    - null
                    - null
                  blocks:
                  - '...'
                  - .##
                  - .##
                  words:
                  - index: 0
                    number: 1
                    label: "1"
                    direction: horizontal
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Our star
                    hasHint: true
                  - index: 1
                    number: 1
                    label: "1"
                    direction: vertical
                    startRow: 0
                    startCol: 0
                    length: 3
                    clue: Where clouds drift
                    hasHint: false
                userGrid:
                - - ""
                  - U
                  - ""
                - - ""
                  - ""
                  - ""
                - - ""
                  - ""
                  - ""
                markedCells: []
                confirmWords: true
                solvedWordIndexes: []
                checkedWordIndexes: []
                timer: 52
                paused: false
                penalties:
                - wordIndex: 1
                  hint: false
                  letters: true
                hints:
                - wordIndex: 1
                  type: letters
                  hint: YSK
                hintCosts:
                  text: 10
                  letters: 25
                  check: 10
                savedAt: 2030-01-07T12:06:35Z
                solution: null
                completion: null
                shareText: null
                standing: null
                coop:
                  hostId: f12f6dbc-9d8a-4f2d-afd1-1112079f6d4c
                  players:
                  - playerId: f12f6dbc-9d8a-4f2d-afd1-1112079f6d4c
                    displayName: Guest 61523
                    seat: 0
                    present: true
                  - playerId: 66c6a382-cc7a-40ac-9b9a-c845cf626906
                    displayName: Guest 47517
                    seat: 1
                    present: true
                  writers:
                  - - null
                    - 0
                    - null
                  - - null
                    - null
                    - null
                  - - null
                    - null
                    - null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `game-ended`: The game is over.
            - `too-many-games`: The player has reached the limit of unfinished games.
            - `not-shareable`: This game cannot be shared or repeated, or not while it counts.
            - `game-full`: The shared game has reached the limit of players.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - game-ended
                    - too-many-games
                    - not-shareable
                    - game-full
              example:
                type: urn:gridhall:problem:game-full
                title: The shared game has reached the limit of players
                status: 409
                detail: <the cause>
                instance: <the path>
                code: game-full
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/presence:
    post:
      tags:
      - Co-op crosswords
      summary: Tell the others where the caller is working
      description: "They get it as an event named `presence`, with `playerId`. Nothing\
        \ is saved, and the version stays."
      operationId: showPresence
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Presence"
            example:
              row: 0
              col: 2
              direction: horizontal
        required: true
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/crossword-games/{id}/players/{playerId}:
    delete:
      tags:
      - Co-op crosswords
      summary: "Leave a shared game or, as its host, remove a player, which also cancels\
        \ its code"
      operationId: removePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: playerId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `forbidden`: The caller may not do this."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - forbidden
              example:
                type: urn:gridhall:problem:forbidden
                title: The caller may not do this
                status: 403
                detail: <the cause>
                instance: <the path>
                code: forbidden
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `owner-cannot-leave`: The owner of a group or host of a game cannot leave it.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - owner-cannot-leave
              example:
                type: urn:gridhall:problem:owner-cannot-leave
                title: The owner of a group or host of a game cannot leave it
                status: 409
                detail: <the cause>
                instance: <the path>
                code: owner-cannot-leave
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/daily:
    get:
      tags:
      - Dailies and leaderboards
      summary: Read the player's date and the state of each of today's challenges
      operationId: getDailies
      parameters:
      - name: date
        in: query
        description: "An earlier day, in place of today. A date, as in `2030-01-31`."
        required: false
        schema:
          type: string
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Today"
              example:
                date: 2030-01-07
                nextAt: 2030-01-08T00:00:00Z
                dailies:
                - game: crossword
                  language: en
                  style: themed
                  mode: null
                  status: not-started
                  gameId: null
                - game: crossword
                  language: ru
                  style: themed
                  mode: null
                  status: not-started
                  gameId: null
                - game: crossword
                  language: en
                  style: mini
                  mode: null
                  status: not-started
                  gameId: null
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `future-daily`: That day has not begun for the player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/daily/archive:
    get:
      tags:
      - Dailies and leaderboards
      summary: Read how far the player has got with each daily of a month
      description: "To open one, start its game with that date as `daily`, and with\
        \ its `language` and `style`."
      operationId: getDailyArchive
      parameters:
      - name: month
        in: query
        description: Such as `2030-01`; the player's present month by default.
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyArchive"
              example:
                month: 2030-01
                today: 2030-01-07
                days:
                - date: 2030-01-01
                  dailies:
                  - game: crossword
                    language: en
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: ru
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: en
                    style: mini
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                - date: 2030-01-02
                  dailies:
                  - game: crossword
                    language: en
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: ru
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: en
                    style: mini
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                - date: 2030-01-03
                  dailies:
                  - game: crossword
                    language: en
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: ru
                    style: themed
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
                  - game: crossword
                    language: en
                    style: mini
                    mode: null
                    status: not-started
                    solved: false
                    gameId: null
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `future-daily`: That day has not begun for the player."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/leaderboards/{game}:
    get:
      tags:
      - Dailies and leaderboards
      summary: "Read a page of a leaderboard, and the caller's own rank"
      description: "By default the language is the caller's, where the game has it,\
        \ and the style `themed`. The crosswords of all languages share their weekly\
        \ and all-time boards. Unless sign-ups are closed it needs no token: `me`\
        \ is then null, and any site may read and cache the reply."
      operationId: getLeaderboard
      parameters:
      - name: game
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/GameName"
        example: hurdle
      - name: period
        in: query
        description: '`daily` ranks that day''s challenge; `weekly` is an ISO week.'
        required: false
        schema:
          $ref: "#/components/schemas/Period"
          default: all-time
      - name: date
        in: query
        description: "Picks the day or week; the caller's today by default. A date,\
          \ as in `2030-01-31`."
        required: false
        schema:
          type: string
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      - name: around
        in: query
        description: "Centres the page on the caller, if they are on the board."
        required: false
        schema:
          $ref: "#/components/schemas/LeaderboardCentre"
      - name: groupId
        in: query
        description: "Ranks only the members of this group of the caller's, under\
          \ their nicknames."
        required: false
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leaderboard"
              example:
                items:
                - rank: 1
                  playerId: f12f6dbc-9d8a-4f2d-afd1-1112079f6d4c
                  displayName: Guest 61523
                  score: 150
                  details:
                    completedCount: 1
                    hardMode: false
                    language: en
                nextCursor: null
                me:
                  rank: 1
                  playerId: f12f6dbc-9d8a-4f2d-afd1-1112079f6d4c
                  displayName: Guest 61523
                  score: 150
                  details:
                    completedCount: 1
                    hardMode: false
                    language: en
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-language`: The game is not offered in this language."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
      security:
      - {}
      - accessToken: []
  /api/v1/daily/stats:
    get:
      tags:
      - Dailies and leaderboards
      summary: "Read how many have started and solved a daily, and how many of them\
        \ the caller beat"
      description: "The daily is chosen as its leaderboard is. With no `game`, it\
        \ is the crossword."
      operationId: getDailyStats
      parameters:
      - name: game
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/GameName"
      - name: date
        in: query
        description: "The caller's today by default. A date, as in `2030-01-31`."
        required: false
        schema:
          type: string
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyStats"
              example:
                started: 1
                solved: 1
                medianSeconds: 45
                betterThan: null
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-language`: The game is not offered in this language.
            - `future-daily`: That day has not begun for the player.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
                    - future-daily
              example:
                type: urn:gridhall:problem:future-daily
                title: That day has not begun for the player
                status: 422
                detail: <the cause>
                instance: <the path>
                code: future-daily
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/shares:
    get:
      tags:
      - Dailies and leaderboards
      summary: "List the results that the player has shared, newest first"
      operationId: listShares
      parameters:
      - name: gameId
        in: query
        description: Only the share of this game.
        required: false
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SharePage"
              example:
                items:
                - id: 12485a55-f3af-40d6-85b7-e6bfd13ec91b
                  url: http://127.0.0.1:40819/shared/12485a55-f3af-40d6-85b7-e6bfd13ec91b
                  game: crossword
                  gameId: a83aa426-eebf-461d-9938-daac977c2573
                  createdAt: 2030-01-07T12:08:55Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    post:
      tags:
      - Dailies and leaderboards
      summary: Give an ended game's result a public page
      description: "Sharing a game again gives the same link, so the request is safe\
        \ to retry."
      operationId: createShare
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewShare"
            example:
              gameId: 6c6c7413-02db-4d38-8bc3-73e33a85b3e0
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Share"
              example:
                id: 3204a968-73b1-4256-a6b7-775b339aa527
                url: http://127.0.0.1:38875/shared/3204a968-73b1-4256-a6b7-775b339aa527
                game: crossword
                gameId: 6c6c7413-02db-4d38-8bc3-73e33a85b3e0
                createdAt: 2030-01-07T12:09:25Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "- `sign-ups-closed`: This server takes no new players."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - sign-ups-closed
              example:
                type: urn:gridhall:problem:sign-ups-closed
                title: This server takes no new players
                status: 403
                detail: <the cause>
                instance: <the path>
                code: sign-ups-closed
                requestId: <requestId>
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-shareable`: This game cannot be shared or repeated, or not while it counts.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-shareable
              example:
                type: urn:gridhall:problem:not-shareable
                title: "This game cannot be shared or repeated, or not while it counts"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-shareable
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/shares/{shareId}:
    delete:
      tags:
      - Dailies and leaderboards
      summary: Take a shared result back; its link never works again
      operationId: deleteShare
      parameters:
      - name: shareId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/qr-codes:
    post:
      tags:
      - Groups
      summary: Encode an invitation's link as a QR code; the link is neither kept
        nor opened
      operationId: encodeQrCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewQrCode"
            example:
              link: https://example.org/#/join/K7QM-4XPD
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QrCode"
              example:
                rows:
                - "#######.#.###.###.#...#######"
                - "#.....#..#.####..#..#.#.....#"
                - "#.###.#.#..#..##.##...#.###.#"
                - "#.###.#..##...#..###..#.###.#"
                - "#.###.#...##.###..#.#.#.###.#"
                - "#.....#.#...#....##.#.#.....#"
                - "#######.#.#.#.#.#.#.#.#######"
                - '..........#.#.#...##.........'
                - "#.#...##..##.###...##..#..#.#"
                - "#..##....#..###.##.#.###...##"
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me:
    get:
      tags:
      - Profile
      summary: "Read the profile, with level and streak"
      operationId: getProfile
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: f570e289-e30e-4685-9164-bc523c7262e6
                username: null
                guest: true
                hasProgress: true
                hasSignInCode: false
                displayName: Guest 40140
                timeZone: UTC
                language: en
                selectedCategories: []
                defaultDifficulty: medium
                clientData: {}
                hiddenFromBoards: false
                stats:
                  points: 1142
                  verifiedPoints: 540
                  level: 2
                  levelTitle:
                    en: Novice
                    ru: Новичок
                  totalSolved: 2
                  averageTime: 48
                  perfectGames: 1
                  mini:
                    totalSolved: 1
                    averageTime: 45
                    perfectGames: 1
                  streak: 1
                  maxStreak: 1
                  lastPlayed: 2030-01-07
                  streakMilestones: []
                  streakMilestone: null
                  nextStreakMilestone: 7
                profileImported: true
                createdAt: 2030-01-07T12:00:00Z
                lastSeenAt: 2030-01-07T12:00:00Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Profile
      summary: Delete the account and everything stored about it
      operationId: deleteAccount
      responses:
        "204":
          description: No Content
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Profile
      summary: "Change the display name, time zone or preferences"
      operationId: updateProfile
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProfileChange"
            example:
              displayName: Puzzler
              defaultDifficulty: easy
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: f570e289-e30e-4685-9164-bc523c7262e6
                username: null
                guest: true
                hasProgress: true
                hasSignInCode: false
                displayName: Puzzler
                timeZone: UTC
                language: en
                selectedCategories: []
                defaultDifficulty: easy
                clientData: {}
                hiddenFromBoards: false
                stats:
                  points: 1142
                  verifiedPoints: 540
                  level: 2
                  levelTitle:
                    en: Novice
                    ru: Новичок
                  totalSolved: 2
                  averageTime: 48
                  perfectGames: 1
                  mini:
                    totalSolved: 1
                    averageTime: 45
                    perfectGames: 1
                  streak: 1
                  maxStreak: 1
                  lastPlayed: 2030-01-07
                  streakMilestones: []
                  streakMilestone: null
                  nextStreakMilestone: 7
                profileImported: true
                createdAt: 2030-01-07T12:00:00Z
                lastSeenAt: 2030-01-07T12:00:00Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `name-not-allowed`: The name is offensive, or could pass for the staff's.
            - `unknown-time-zone`: The time zone is unknown.
            - `unknown-language`: The game is not offered in this language.
            - `unknown-category`: There is no such category in this language.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - name-not-allowed
                    - unknown-time-zone
                    - unknown-language
                    - unknown-category
              example:
                type: urn:gridhall:problem:unknown-category
                title: There is no such category in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-category
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/stats:
    get:
      tags:
      - Profile
      summary: "Read the player's figures in each game, and the days they played"
      operationId: getStats
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Statistics"
              example:
                crossword:
                  played: 4
                  best: 468
                  solved: 3
                  times:
                  - difficulty: easy
                    solved: 1
                    bestSeconds: 0
                    averageSeconds: 0
                  mini:
                    solved: 1
                    best: 468
                    bestSeconds: 45
                    averageSeconds: 45
                  modes:
                  - game: crossword
                    language: en
                    style: mini
                    mode: null
                    played: 1
                    solved: 1
                    best: 468
                    bestSeconds: 45
                    averageSeconds: 45
                  - game: crossword
                    language: en
                    style: themed
                    mode: null
                    played: 2
                    solved: 1
                    best: 374
                    bestSeconds: 0
                    averageSeconds: 0
                  - game: crossword
                    language: null
                    style: themed
                    mode: null
                    played: 1
                    solved: 1
                    best: 300
                    bestSeconds: 95
                    averageSeconds: 95
                hurdle:
                  played: 1
                  best: 150
                  longestChain: 1
                  guessCounts:
                    "1": 0
                    "2": 1
                    "3": 0
                    "4": 0
                  byLanguage:
                    en:
                      played: 1
                      best: 150
                      longestChain: 1
                      guessCounts:
                        "1": 0
                        "2": 1
                        "3": 0
                        "4": 0
                  byOptions:
                  - language: en
                    maxGuesses: 4
                    vocabulary: all
                    played: 1
                    best: 150
                    longestChain: 1
                    guessCounts:
                      "1": 0
                      "2": 1
                      "3": 0
                      "4": 0
                run:
                  played: 2
                  best: 1
                  deepestFloor: 2
                  bestGold: 83
                  totalGold: 88
                  endless:
                    played: 1
                    best: 1
                    deepestFloor: 2
                    bestGold: 83
                    totalGold: 83
                    won: 0
                    fastestWinSeconds: null
                  descent:
                    played: 1
                    best: 1
                    deepestFloor: 1
                    bestGold: 5
                    totalGold: 5
                    won: 0
                    fastestWinSeconds: null
                daysPlayed:
                - 2026-02-07
                - 2030-01-07
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/achievements:
    get:
      tags:
      - Profile
      summary: "List every achievement with the player's progress toward it, all on\
        \ one page"
      operationId: listAchievements
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AchievementPage"
              example:
                items:
                - id: first-crossword
                  game: crossword
                  title:
                    en: Last Square
                    ru: Последняя клетка
                  description:
                    en: Solve a crossword.
                    ru: Разгадайте кроссворд.
                  rankedOnly: false
                  progress: 1
                  goal: 1
                  earnedAt: 2026-02-07T12:00:00Z
                - id: crosswords
                  game: crossword
                  title:
                    en: Cruciverbalist
                    ru: Заядлый кроссвордист
                  description:
                    en: Solve 50 different crosswords.
                    ru: Разгадайте 50 разных кроссвордов.
                  rankedOnly: false
                  progress: 3
                  goal: 50
                  earnedAt: null
                - id: categories
                  game: crossword
                  title:
                    en: Well Read
                    ru: Широкий кругозор
                  description:
                    en: Solve crosswords in 5 categories.
                    ru: Разгадайте кроссворды на 5 разных тем.
                  rankedOnly: false
                  progress: 1
                  goal: 5
                  earnedAt: null
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/history:
    get:
      tags:
      - Profile
      summary: "List the results of all games, newest first"
      operationId: listHistory
      parameters:
      - name: game
        in: query
        description: Only this game's results.
        required: false
        schema:
          $ref: "#/components/schemas/GameName"
      - name: language
        in: query
        description: "A language, such as `ru`."
        required: false
        schema:
          type: string
      - name: style
        in: query
        description: "A crossword's style: `themed` or `mini`."
        required: false
        schema:
          type: string
      - name: mode
        in: query
        description: "A run's mode: `endless` or `descent`."
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HistoryItemPage"
              example:
                items:
                - id: b37299af-6ca7-448f-9a52-5ce10904a448
                  game: crossword
                  language: en
                  style: mini
                  mode: null
                  gameId: a83aa426-eebf-461d-9938-daac977c2573
                  endReason: completed
                  ranked: true
                  voided: false
                  voidReason: null
                  dailyDate: 2030-01-07
                  score: 468
                  timeSeconds: 45
                  date: 2030-01-07
                  endTime: 2030-01-07T12:08:45Z
                  details:
                    crosswordId: 16b0e5ca-b4e4-45bb-903f-38d957430728
                    title: Mini
                    category: null
                    difficulty: easy
                    style: mini
                    wordsSolved: 10
                    hintsUsed: 0
                    lettersRevealed: 0
                    cellsRevealed: 0
                    wordsChecked: 0
                    wordsWithoutHints: 10
                    replay: false
                - id: 21b03aa5-f824-41ba-a00a-6e3c7e49e964
                  game: crossword
                  language: en
                  style: themed
                  mode: null
                  gameId: c9ea47d0-1f84-4e24-a9fa-c4cb78106889
                  endReason: completed
                  ranked: true
                  voided: false
                  voidReason: null
                  dailyDate: null
                  score: 374
                  timeSeconds: 0
                  date: 2030-01-07
                  endTime: 2030-01-07T12:03:00Z
                  details:
                    crosswordId: 71895d43-fecf-4a17-9549-17a052f71b7f
                    title: Animals
                    category: animals
                    difficulty: easy
                    style: themed
                    wordsSolved: 8
                    hintsUsed: 0
                    lettersRevealed: 0
                    cellsRevealed: 0
                    wordsChecked: 0
                    wordsWithoutHints: 8
                    replay: false
                - id: 6bedf1d8-3c12-41ef-ba5e-9c106b136a68
                  game: run
                  language: null
                  style: null
                  mode: descent
                  gameId: 67bdccb5-29a9-4b3c-a94e-28197bb1580f
                  endReason: manual-stop
                  ranked: true
                  voided: false
                  voidReason: null
                  dailyDate: null
                  score: 1
                  timeSeconds: 10
                  date: 2030-01-07
                  endTime: 2030-01-07T12:02:45Z
                  details:
                    gold: 5
                    layout: no-guess
                    won: false
                    hits: 0
                    timeSeconds: 10
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/me/export:
    get:
      tags:
      - Profile
      summary: "Export everything stored about the player, without the answers of\
        \ games in play"
      operationId: exportAccount
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
              example:
                achievements:
                - id: first-crossword
                  game: crossword
                  title:
                    en: Last Square
                    ru: Последняя клетка
                  description:
                    en: Solve a crossword.
                    ru: Разгадайте кроссворд.
                  rankedOnly: false
                  progress: 0
                  goal: 1
                  earnedAt: null
                - id: crosswords
                  game: crossword
                  title:
                    en: Cruciverbalist
                    ru: Заядлый кроссвордист
                  description:
                    en: Solve 50 different crosswords.
                    ru: Разгадайте 50 разных кроссвордов.
                  rankedOnly: false
                  progress: 0
                  goal: 50
                  earnedAt: null
                - id: categories
                  game: crossword
                  title:
                    en: Well Read
                    ru: Широкий кругозор
                  description:
                    en: Solve crosswords in 5 categories.
                    ru: Разгадайте кроссворды на 5 разных тем.
                  rankedOnly: false
                  progress: 0
                  goal: 5
                  earnedAt: null
                answersSeen: 0
                challengeAttempts: []
                challenges: []
                crosswordDrafts: []
                crosswordGames: []
                daysPlayed: []
                formerNicknames: []
                groups: []
                history: []
                hurdleGames: []
                idempotencyKeys: []
                identities: []
                knownDevices: []
                leaderboardEntries: []
                moderation: []
                profile:
                  id: 6288ae18-8227-4711-88b2-faaba8e8454b
                  username: null
                  guest: true
                  hasProgress: false
                  hasSignInCode: false
                  displayName: Guest 84801
                  timeZone: UTC
                  language: en
                  selectedCategories: []
                  defaultDifficulty: medium
                  clientData: {}
                  hiddenFromBoards: false
                  stats:
                    points: 0
                    verifiedPoints: 0
                    level: 1
                    levelTitle:
                      en: Novice
                      ru: Новичок
                    totalSolved: 0
                    averageTime: 0
                    perfectGames: 0
                    mini:
                      totalSolved: 0
                      averageTime: 0
                      perfectGames: 0
                    streak: 0
                    maxStreak: 0
                    lastPlayed: null
                    streakMilestones: []
                    streakMilestone: null
                    nextStreakMilestone: 7
                  profileImported: false
                  createdAt: 2030-01-07T12:10:10Z
                  lastSeenAt: 2030-01-07T12:10:10Z
                rankedResults: []
                reports: []
                roles: []
                runGames: []
                shares: []
                signInCookies: []
                signIns:
                - id: 85ad2ad9-4cb1-4673-9689-2ad9de36b0c2
                  expiresAt: 2031-01-07T12:10:10Z
                solvedCrosswordIds: []
                themeProgress: []
                uploadedCrosswords: []
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/me:
    get:
      tags:
      - Admin
      summary: Read the caller's roles; open to editors
      operationId: getStaff
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StaffView"
              example:
                playerId: null
                roles:
                - operator
                playersClient: true
                backups: true
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/backup:
    get:
      tags:
      - Admin
      summary: Download a zip of the embedded database
      description: "It holds the server's keys, so guard it. On PostgreSQL this is\
        \ a 404: use `pg_dump`."
      operationId: getBackup
      responses:
        "200":
          description: OK
          headers:
            Content-Disposition:
              $ref: "#/components/headers/Content-Disposition"
          content:
            application/zip:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/players:
    get:
      tags:
      - Admin
      summary: "Find players, newest first"
      operationId: findPlayers
      parameters:
      - name: q
        in: query
        description: "An id, or part of a username or display name."
        required: false
        schema:
          type: string
          default: ""
      - name: only
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/PlayerDirectoryOnly"
          default: any
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayerPage"
              example:
                items:
                - id: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                  username: ada-5c3d223c
                  guest: false
                  displayName: ada-5c3d223c
                  banned: false
                  roles: []
                  points: 0
                  verifiedPoints: 0
                  createdAt: 2030-01-07T12:08:05Z
                  lastSeenAt: 2030-01-07T12:08:05Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/players/{id}:
    get:
      tags:
      - Admin
      summary: Read a player
      operationId: getPlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayer"
              example:
                id: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                username: ada-5c3d223c
                guest: false
                displayName: ada-5c3d223c
                banned: false
                roles: []
                points: 0
                verifiedPoints: 0
                createdAt: 2030-01-07T12:08:05Z
                lastSeenAt: 2030-01-07T12:08:05Z
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Admin
      summary: "Delete a player, as they could themselves"
      operationId: deletePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        description: "Why, for the audit log. At most 500 characters."
        required: false
        schema:
          type: string
      responses:
        "204":
          description: No Content
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Admin
      summary: "Rename a player, ban or unban them, or set their roles"
      operationId: moderatePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChange"
            example:
              displayName: Ada
              reason: The old name held a phone number
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedPlayer"
              example:
                id: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                username: ada-5c3d223c
                guest: false
                displayName: Ada
                banned: false
                roles: []
                points: 0
                verifiedPoints: 0
                createdAt: 2030-01-07T12:08:05Z
                lastSeenAt: 2030-01-07T12:08:05Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/players/{id}/games:
    get:
      tags:
      - Admin
      summary: List the games that a player has in play
      operationId: listPlayersGames
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameInPlayPage"
              example:
                items:
                - id: 21b2f43f-6c2c-4906-b11a-9b2bfba7c41a
                  game: run
                  language: null
                  style: null
                  mode: endless
                  ranked: true
                  dailyDate: null
                  startTime: 2030-01-07T12:10:30Z
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/players/{id}/results:
    get:
      tags:
      - Admin
      summary: "List a player's results, newest first"
      operationId: listPlayersResults
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayersResultPage"
              example:
                items:
                - id: 8a0ac088-32a8-44f7-9d6f-a17a9b5deaf6
                  playerId: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                  displayName: ada-5c3d223c
                  game: hurdle
                  language: en
                  style: null
                  mode: null
                  gameId: 1475594f-8abb-4ceb-9859-fdba47143b78
                  endReason: manual-stop
                  ranked: false
                  voided: false
                  dailyDate: null
                  score: 0
                  points: 0
                  timeSeconds: 0
                  endTime: 2030-01-07T12:08:05Z
                  details:
                    completedCount: 0
                    hardMode: false
                    language: en
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/players/{id}/recovery-code:
    post:
      tags:
      - Admin
      summary: "Replace a registered player's recovery code, with which they set a\
        \ new password"
      operationId: issueRecoveryCode
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Why"
            example:
              reason: She lost her password and her code
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedCode"
              example:
                recoveryCode: <recoveryCode>
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `not-registered`: The player has no password.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - not-registered
              example:
                type: urn:gridhall:problem:not-registered
                title: The player has no password
                status: 409
                detail: <the cause>
                instance: <the path>
                code: not-registered
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/results:
    get:
      tags:
      - Admin
      summary: "Follow every result, oldest first; none is skipped, however late it\
        \ commits"
      operationId: followResults
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FeedPage"
              example:
                items:
                - id: e1dd2508-8241-47f5-99e4-6c6545a250b6
                  playerId: 99d65d0b-9eea-403e-92ff-db19d8cd0e6c
                  displayName: Guest 42068
                  game: crossword
                  language: en
                  style: themed
                  mode: null
                  gameId: 42b2e083-8546-407a-81a1-3bf5aac0aa55
                  endReason: completed
                  ranked: false
                  voided: false
                  dailyDate: null
                  score: 211
                  points: 211
                  timeSeconds: 0
                  endTime: 2030-01-07T12:05:45Z
                  details:
                    crosswordId: dd72bd10-9fb5-46c4-b2a0-23d2b1480bb9
                    title: Outdoors
                    category: null
                    difficulty: medium
                    style: themed
                    wordsSolved: 3
                    hintsUsed: 0
                    lettersRevealed: 0
                    cellsRevealed: 0
                    wordsChecked: 0
                    wordsWithoutHints: 3
                    replay: false
                nextCursor: MQ
                resumeCursor: MQ
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/results/{id}/void:
    post:
      tags:
      - Admin
      summary: "Void a result: the player's figures and places are worked out without\
        \ it"
      description: The player is shown the reason.
      operationId: voidResult
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Why"
            example:
              reason: Played by a script
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayersResult"
              example:
                id: 8a0ac088-32a8-44f7-9d6f-a17a9b5deaf6
                playerId: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                displayName: Ada
                game: hurdle
                language: en
                style: null
                mode: null
                gameId: 1475594f-8abb-4ceb-9859-fdba47143b78
                endReason: manual-stop
                ranked: false
                voided: true
                dailyDate: null
                score: 0
                points: 0
                timeSeconds: 0
                endTime: 2030-01-07T12:08:05Z
                details:
                  completedCount: 0
                  hardMode: false
                  language: en
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Admin
      summary: Restore a voided result
      operationId: restoreResult
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        description: "Why, for the audit log. At most 500 characters."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayersResult"
              example:
                id: 8a0ac088-32a8-44f7-9d6f-a17a9b5deaf6
                playerId: 5c3d223c-0f57-4cd7-8d9b-42f6e91c7edb
                displayName: Ada
                game: hurdle
                language: en
                style: null
                mode: null
                gameId: 1475594f-8abb-4ceb-9859-fdba47143b78
                endReason: manual-stop
                ranked: false
                voided: false
                dailyDate: null
                score: 0
                points: 0
                timeSeconds: 0
                endTime: 2030-01-07T12:08:05Z
                details:
                  completedCount: 0
                  hardMode: false
                  language: en
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/names:
    get:
      tags:
      - Admin
      summary: Read the operator's additions to the built-in list of names
      operationId: getNames
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NameList"
              example:
                refused:
                - '*spam*'
                - =headteacher
                allowed:
                - spamalot
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    put:
      tags:
      - Admin
      summary: Replace the operator's additions; names that players already have stay
      operationId: setNames
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewNameList"
            example:
              refused:
              - =headteacher
              - '*spam*'
              allowed:
              - spamalot
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NameList"
              example:
                refused:
                - '*spam*'
                - =headteacher
                allowed:
                - spamalot
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/dailies/{date}/crossword:
    get:
      tags:
      - Admin
      summary: Read a scheduled or generated daily with its answers; open to editors
      operationId: getScheduledDaily
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-10
      - name: language
        in: query
        required: false
        schema:
          type: string
          default: en
      - name: style
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Style"
          default: themed
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleProof"
              example:
                id: ed82e8a0-df98-4630-865f-9fe42ba35247
                title: Outdoors
                author: null
                notes: null
                language: en
                solution:
                - - S
                  - K
                  - "Y"
                - - U
                  - ""
                  - ""
                - - "N"
                  - E
                  - T
                words:
                - label: "1"
                  direction: horizontal
                  answer: SKY
                  clue: Where clouds drift
                  hint: null
                - label: "1"
                  direction: vertical
                  answer: SUN
                  clue: Our star
                  hint: It rises in the east
                - label: "2"
                  direction: horizontal
                  answer: NET
                  clue: It divides a tennis court
                  hint: null
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-language`: The game is not offered in this language."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    put:
      tags:
      - Admin
      summary: Make a copy of an uploaded crossword the daily of a date that has begun
        nowhere; open to editors
      operationId: scheduleDaily
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-10
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewDaily"
            example:
              crosswordId: 163dc5de-8a98-431c-924e-daddd0b04e6c
              language: en
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CalendarEntry"
              example:
                date: 2030-01-10
                language: en
                style: themed
                crosswordId: 17a8bf5b-b659-4218-9766-c4fa5f129cfc
                originalId: 163dc5de-8a98-431c-924e-daddd0b04e6c
                title: Outdoors
                begun: false
                playedBy: 0
                warnings: []
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `daily-begun`: That date has begun somewhere, so its daily is fixed.
            - `daily-taken`: Another puzzle is scheduled there, and `replace` is false.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - daily-begun
                    - daily-taken
              example:
                type: urn:gridhall:problem:daily-taken
                title: "Another puzzle is scheduled there, and `replace` is false"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: daily-taken
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-language`: The game is not offered in this language.
            - `invalid-puzzle`: The puzzle is damaged, contradicts itself or does not suit this use.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
                    - invalid-puzzle
              example:
                type: urn:gridhall:problem:invalid-puzzle
                title: "The puzzle is damaged, contradicts itself or does not suit\
                  \ this use"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-puzzle
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Admin
      summary: Leave a date to the generator again; open to editors
      operationId: unscheduleDaily
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-10
      - name: language
        in: query
        required: false
        schema:
          type: string
          default: en
      - name: style
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Style"
          default: themed
      - name: reason
        in: query
        description: "Why, for the audit log. At most 500 characters."
        required: false
        schema:
          type: string
      responses:
        "204":
          description: No Content
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `daily-begun`: That date has begun somewhere, so its daily is fixed.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - daily-begun
              example:
                type: urn:gridhall:problem:daily-begun
                title: "That date has begun somewhere, so its daily is fixed"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: daily-begun
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-language`: The game is not offered in this language."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
              example:
                type: urn:gridhall:problem:unknown-language
                title: The game is not offered in this language
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-language
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    patch:
      tags:
      - Admin
      summary: "Correct a daily's title, clues or hints, even after it has begun;\
        \ open to editors"
      operationId: correctDaily
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-10
      - name: language
        in: query
        required: false
        schema:
          type: string
          default: en
      - name: style
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Style"
          default: themed
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DailyCorrection"
            example:
              words:
              - index: 0
                clue: Seen at night
              reason: A typo
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleProof"
              example:
                id: 902f2008-4431-4a86-8e1a-d08886d28cee
                title: Outdoors
                author: null
                notes: null
                language: en
                solution:
                - - S
                  - K
                  - "Y"
                - - U
                  - ""
                  - ""
                - - "N"
                  - E
                  - T
                words:
                - label: "1"
                  direction: horizontal
                  answer: SKY
                  clue: Seen at night
                  hint: null
                - label: "1"
                  direction: vertical
                  answer: SUN
                  clue: Our star
                  hint: It rises in the east
                - label: "2"
                  direction: horizontal
                  answer: NET
                  clue: It divides a tennis court
                  hint: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: |-
            - `unknown-language`: The game is not offered in this language.
            - `unknown-word`: The puzzle has no word with this index.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-language
                    - unknown-word
              example:
                type: urn:gridhall:problem:unknown-word
                title: The puzzle has no word with this index
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-word
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/dailies:
    get:
      tags:
      - Admin
      summary: "List the scheduled dailies, the earliest first; open to editors"
      operationId: listScheduledDailies
      parameters:
      - name: from
        in: query
        description: "By default, the earliest date that is still today somewhere.\
          \ A date, as in `2030-01-31`."
        required: false
        schema:
          type: string
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CalendarPage"
              example:
                items:
                - date: 2030-01-10
                  language: en
                  style: themed
                  crosswordId: ed82e8a0-df98-4630-865f-9fe42ba35247
                  originalId: b9b158a7-4e26-4d08-9206-f08ea32a2729
                  title: Outdoors
                  begun: false
                  playedBy: 0
                  warnings: []
                nextCursor: null
                firstOpenDate: 2030-01-09
                languages:
                - en
                - ru
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/reports:
    post:
      tags:
      - Reports
      summary: "Report a name, an uploaded puzzle or a wrong clue to the server's\
        \ staff"
      operationId: createReport
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReport"
            example:
              crosswordId: 163dc5de-8a98-431c-924e-daddd0b04e6c
              wordIndex: 0
              reason: The clue does not fit
        required: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportReceipt"
              example:
                id: 437ce4ad-e2c9-4fbf-9250-7534d1da4eb0
                kind: clue
                playerId: null
                crosswordId: 163dc5de-8a98-431c-924e-daddd0b04e6c
                wordIndex: 0
                reason: The clue does not fit
                createdAt: 2030-01-07T12:12:00Z
                closedAt: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `unknown-word`: The puzzle has no word with this index."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - unknown-word
              example:
                type: urn:gridhall:problem:unknown-word
                title: The puzzle has no word with this index
                status: 422
                detail: <the cause>
                instance: <the path>
                code: unknown-word
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/reports:
    get:
      tags:
      - Admin
      summary: "List the open reports, newest first; open to editors, who get those\
        \ on clues"
      operationId: listReports
      parameters:
      - name: closed
        in: query
        description: Lists the closed ones instead.
        required: false
        schema:
          type: boolean
          default: false
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportPage"
              example:
                items:
                - id: 4464a6e2-2989-4996-8765-145d6083a021
                  kind: clue
                  reporterId: b09739ed-1128-4fed-994f-d2612823cd90
                  playerId: null
                  crosswordId: b9b158a7-4e26-4d08-9206-f08ea32a2729
                  wordIndex: 0
                  language: en
                  answer: SKY
                  text: Where clouds drift
                  hint: null
                  fromBank: false
                  reason: The clue does not fit
                  createdAt: 2030-01-07T12:09:35Z
                  closedAt: null
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/reports/{id}/close:
    post:
      tags:
      - Admin
      summary: "Close a report, and others of the same thing; open to editors"
      operationId: closeReport
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Why"
            example:
              reason: The clue is right
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
              example:
                id: 4464a6e2-2989-4996-8765-145d6083a021
                kind: clue
                reporterId: b09739ed-1128-4fed-994f-d2612823cd90
                playerId: null
                crosswordId: b9b158a7-4e26-4d08-9206-f08ea32a2729
                wordIndex: 0
                language: en
                answer: SKY
                text: Where clouds drift
                hint: null
                fromBank: false
                reason: The clue does not fit
                createdAt: 2030-01-07T12:09:35Z
                closedAt: 2030-01-07T12:09:45Z
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/crosswords/{id}:
    get:
      tags:
      - Admin
      summary: Read any puzzle with its answers
      operationId: getPuzzleProof
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleProof"
              example:
                id: b9b158a7-4e26-4d08-9206-f08ea32a2729
                title: Outdoors
                author: null
                notes: null
                language: en
                solution:
                - - S
                  - K
                  - "Y"
                - - U
                  - ""
                  - ""
                - - "N"
                  - E
                  - T
                words:
                - label: "1"
                  direction: horizontal
                  answer: SKY
                  clue: Where clouds drift
                  hint: null
                - label: "1"
                  direction: vertical
                  answer: SUN
                  clue: Our star
                  hint: It rises in the east
                - label: "2"
                  direction: horizontal
                  answer: NET
                  clue: It divides a tennis court
                  hint: null
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    delete:
      tags:
      - Admin
      summary: "Take an uploaded puzzle down, with its challenges and coming dailies;\
        \ games on it go on"
      operationId: takeDownCrossword
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        description: "Why, for the audit log. At most 500 characters."
        required: false
        schema:
          type: string
      responses:
        "204":
          description: No Content
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          description: |-
            - `conflict`: Another request got in the way; nothing changed, so send it again.
            - `daily-begun`: That date has begun somewhere, so its daily is fixed.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - conflict
                    - daily-begun
              example:
                type: urn:gridhall:problem:daily-begun
                title: "That date has begun somewhere, so its daily is fixed"
                status: 409
                detail: <the cause>
                instance: <the path>
                code: daily-begun
                requestId: <requestId>
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "422":
          description: "- `invalid-puzzle`: The puzzle is damaged, contradicts itself\
            \ or does not suit this use."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - invalid-puzzle
              example:
                type: urn:gridhall:problem:invalid-puzzle
                title: "The puzzle is damaged, contradicts itself or does not suit\
                  \ this use"
                status: 422
                detail: <the cause>
                instance: <the path>
                code: invalid-puzzle
                requestId: <requestId>
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/clues:
    get:
      tags:
      - Admin
      summary: "List the corrections, by language and word; open to editors"
      operationId: listClueCorrections
      parameters:
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClueCorrectionPage"
              example:
                items:
                - id: a9352ac3-aaa8-4d0a-b6d9-9a898193eb9f
                  language: en
                  word: whale
                  wrong: The largest fish
                  right: The largest mammal
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
    put:
      tags:
      - Admin
      summary: "Correct a clue or hint of a bank or lexicon, for puzzles made from\
        \ now on; open to editors"
      operationId: correctClue
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewClue"
            example:
              language: en
              word: whale
              wrong: The largest fish
              right: The largest mammal
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClueCorrection"
              example:
                id: a9352ac3-aaa8-4d0a-b6d9-9a898193eb9f
                language: en
                word: whale
                wrong: The largest fish
                right: The largest mammal
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/clues/{id}:
    delete:
      tags:
      - Admin
      summary: Drop a correction; open to editors
      operationId: dropClueCorrection
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: reason
        in: query
        description: "Why, for the audit log. At most 500 characters."
        required: false
        schema:
          type: string
      responses:
        "204":
          description: No Content
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "404":
          description: "- `not-found`: There is no such thing, or it is another player's."
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - not-found
              example:
                type: urn:gridhall:problem:not-found
                title: "There is no such thing, or it is another player's"
                status: 404
                detail: <the cause>
                instance: <the path>
                code: not-found
                requestId: <requestId>
        "408":
          $ref: "#/components/responses/request-timeout"
        "409":
          $ref: "#/components/responses/conflict"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/dailies/{date}/stats:
    get:
      tags:
      - Admin
      summary: "Read the starts, solves and times of each daily of a date; open to\
        \ editors"
      operationId: getDailyReports
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-07
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyReports"
              example:
                dailies:
                - game: crossword
                  language: en
                  style: themed
                  mode: null
                  started: 0
                  solved: 0
                  medianSeconds: null
                  times: []
                - game: crossword
                  language: ru
                  style: themed
                  mode: null
                  started: 0
                  solved: 0
                  medianSeconds: null
                  times: []
                - game: crossword
                  language: en
                  style: mini
                  mode: null
                  started: 2
                  solved: 1
                  medianSeconds: 0
                  times:
                  - fromSeconds: 0
                    solved: 1
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/dailies/{date}/crossword/words:
    get:
      tags:
      - Admin
      summary: "See how many solved each word of a daily crossword, and how many took\
        \ a hint; open to editors"
      description: It counts a random sample of at most 500 ranked games.
      operationId: getDailyWords
      parameters:
      - name: date
        in: path
        description: "A date, as in `2030-01-31`."
        required: true
        schema:
          type: string
        example: 2030-01-07
      - name: language
        in: query
        required: false
        schema:
          type: string
          default: en
      - name: style
        in: query
        required: false
        schema:
          $ref: "#/components/schemas/Style"
          default: themed
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeWords"
              example:
                crosswordId: null
                players: 1
                words:
                - index: 0
                  number: 1
                  direction: horizontal
                  clue: Took a chair
                  answer: SAT
                  solved: 1
                  hinted: 0
                - index: 1
                  number: 4
                  direction: horizontal
                  clue: Digging tool
                  answer: SPADE
                  solved: 1
                  hinted: 0
                - index: 2
                  number: 6
                  direction: horizontal
                  clue: Slip away from
                  answer: ELUDE
                  solved: 1
                  hinted: 0
        "400":
          $ref: "#/components/responses/malformed-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/usage:
    get:
      tags:
      - Admin
      summary: "Read each day's active and new players, and its games by kind"
      operationId: getUsage
      parameters:
      - name: days
        in: query
        description: "How many, up to today; at most 366."
        required: false
        schema:
          type: integer
          format: int32
          default: 30
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Usage"
              example:
                players: 8
                registeredPlayers: 3
                days:
                - date: 2030-01-06
                  activePlayers: 0
                  newPlayers: 0
                  games: {}
                - date: 2030-01-07
                  activePlayers: 2
                  newPlayers: 8
                  games:
                    crossword/mini: 1
                    crossword/themed: 1
                    hurdle/en: 1
        "400":
          description: |-
            - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
            - `invalid-field`: A field is missing, too long or out of range.
          content:
            application/problem+json:
              schema:
                type: object
                oneOf:
                - $ref: "#/components/schemas/Problem"
                properties:
                  code:
                    type: string
                    enum:
                    - malformed-request
                    - invalid-field
              example:
                type: urn:gridhall:problem:invalid-field
                title: "A field is missing, too long or out of range"
                status: 400
                detail: <the cause>
                instance: <the path>
                code: invalid-field
                requestId: <requestId>
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
  /api/v1/admin/audit:
    get:
      tags:
      - Admin
      summary: "List what the staff have done, newest first"
      operationId: listAudit
      parameters:
      - name: playerId
        in: query
        description: Only what concerned this player.
        required: false
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/Limit"
      - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditEntryPage"
              example:
                items:
                - id: c61e7887-c98a-4ec4-a8ad-5de6eec73d01
                  at: 2030-01-07T12:09:55Z
                  actorId: null
                  actorName: null
                  action: take-down
                  playerId: b09739ed-1128-4fed-994f-d2612823cd90
                  playerName: Ada
                  target: b9b158a7-4e26-4d08-9206-f08ea32a2729
                  details: Outdoors
                  reason: null
                - id: ca93e880-4f5f-4b03-b917-1c64fedc9e14
                  at: 2030-01-07T12:09:05Z
                  actorId: null
                  actorName: null
                  action: restore-result
                  playerId: b09739ed-1128-4fed-994f-d2612823cd90
                  playerName: Ada
                  target: 2e1e6fc0-9909-4732-b111-daa0403bbf04
                  details: hurdle 0
                  reason: null
                - id: d954f4af-b803-43e7-bbcc-9d6825cfae1e
                  at: 2030-01-07T12:09:00Z
                  actorId: null
                  actorName: null
                  action: void-result
                  playerId: b09739ed-1128-4fed-994f-d2612823cd90
                  playerName: Ada
                  target: 2e1e6fc0-9909-4732-b111-daa0403bbf04
                  details: hurdle 0
                  reason: Played by a script
                nextCursor: null
        "400":
          $ref: "#/components/responses/malformed-request-or-invalid-field"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          $ref: "#/components/responses/forbidden"
        "413":
          $ref: "#/components/responses/too-large"
        "415":
          $ref: "#/components/responses/unsupported-media-type"
        "429":
          $ref: "#/components/responses/rate-limited"
        "500":
          $ref: "#/components/responses/internal-error"
        "503":
          $ref: "#/components/responses/database-unavailable"
components:
  schemas:
    Achievement:
      type: object
      properties:
        id:
          type: string
        game:
          type:
          - string
          - "null"
          description: Null for one that any game counts toward.
        title:
          $ref: "#/components/schemas/Wording"
        description:
          $ref: "#/components/schemas/Wording"
        rankedOnly:
          type: boolean
          description: "It is for skill, so only ranked games count toward it."
        progress:
          type: integer
          format: int64
          description: It stops at the `goal`.
        goal:
          type: integer
          format: int64
        earnedAt:
          type:
          - string
          - "null"
          format: date-time
          description: "The end of the game that earned it, or the start of a streak's\
            \ deciding day; null until then."
      required:
      - description
      - earnedAt
      - game
      - goal
      - id
      - progress
      - rankedOnly
      - title
    AchievementPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Achievement"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Action:
      type: string
      enum:
      - reveal
      - flag
      - unflag
      - chord
      - peek
    AnimationData:
      type: object
      properties:
        clearBoard:
          type: boolean
        autoGuess:
          type: string
        showScore:
          type: integer
          format: int32
      required:
      - autoGuess
      - clearBoard
      - showScore
    ArchiveDay:
      type: object
      properties:
        date:
          type: string
          format: date
        dailies:
          type: array
          items:
            $ref: "#/components/schemas/ArchivedDaily"
      required:
      - dailies
      - date
    ArchivedDaily:
      type: object
      properties:
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        status:
          $ref: "#/components/schemas/DailyStateStage"
        solved:
          type: boolean
          description: "Whether a crossword was solved, or a run or a Hurdle played\
            \ to its end."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: "The game in play, or else the one that solved it. Null if\
            \ opening it starts a new one."
      required:
      - game
      - gameId
      - language
      - mode
      - solved
      - status
      - style
    AuditAction:
      type: string
      enum:
      - rename
      - ban
      - unban
      - set-roles
      - new-recovery-code
      - delete-player
      - void-result
      - restore-result
      - set-names
      - close-report
      - take-down
      - correct-clue
      - drop-correction
      - schedule-daily
      - unschedule-daily
      - backup
    AuditEntry:
      type: object
      properties:
        id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        actorId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for the admin token.
        actorName:
          type:
          - string
          - "null"
          description: "Null for the admin token, and once the actor is deleted."
        action:
          $ref: "#/components/schemas/AuditAction"
        playerId:
          type:
          - string
          - "null"
          format: uuid
          description: The player whom it concerned.
        playerName:
          type:
          - string
          - "null"
        target:
          type:
          - string
          - "null"
          description: "The id of the result, report or puzzle, or the daily's date."
        details:
          type:
          - string
          - "null"
          description: What changed. It is erased when the player is deleted.
        reason:
          type:
          - string
          - "null"
      required:
      - action
      - actorId
      - actorName
      - at
      - details
      - id
      - playerId
      - playerName
      - reason
      - target
    AuditEntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AuditEntry"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Authorization:
      type: object
      properties:
        authorizationUrl:
          type: string
          description: Send the browser here.
        state:
          type: string
          description: "Keep it, and go on only if the browser comes back with the\
            \ same `state`."
        codeVerifier:
          type: string
          description: Keep it secret until the exchange.
      required:
      - authorizationUrl
      - codeVerifier
      - state
    BoardLayout:
      type: string
      enum:
      - no-guess
      - classic
    BrowserCrossword:
      type: object
      properties:
        id:
          type: string
        grid:
          type: array
          description: "The answers, row by row; \"\" for a block"
          items:
            type: array
            items:
              type: string
        words:
          type: array
          items:
            $ref: "#/components/schemas/BrowserWord"
        difficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
        category:
          type: string
          description: '"" if the puzzle has none'
        metadata:
          $ref: "#/components/schemas/BrowserMetadata"
      required:
      - category
      - difficulty
      - grid
      - id
      - metadata
      - words
    BrowserGridSize:
      type: object
      properties:
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
      required:
      - cols
      - rows
    BrowserMetadata:
      type: object
      properties:
        word_count:
          type: integer
          format: int32
        grid_size:
          $ref: "#/components/schemas/BrowserGridSize"
        generation_time_ms:
          type: integer
          format: int32
          description: "Not kept by the server: always 0"
        attempts:
          type: integer
          format: int32
          description: "Not kept by the server: always 1"
      required:
      - attempts
      - generation_time_ms
      - grid_size
      - word_count
    BrowserSave:
      type: object
      description: "A saved game as the browser keeps it under umnyaut_current_game_state,\
        \ answers included"
      properties:
        crosswordData:
          $ref: "#/components/schemas/BrowserCrossword"
        userGrid:
          type: array
          description: "The player's letters, row by row; \"\" where there is none"
          items:
            type: array
            items:
              type: string
        timer:
          type: integer
          format: int64
          description: Seconds played
        wordPenalties:
          type: array
          description: "A pair [wordIndex, {hint, letters}] for each word with a penalty"
          items:
            type: array
            items:
              type: object
            maxItems: 2
            minItems: 2
            prefixItems:
            - type: integer
              format: int32
            - $ref: "#/components/schemas/Penalty"
        savedAt:
          type: string
          format: date-time
      required:
      - crosswordData
      - timer
      - userGrid
      - wordPenalties
    BrowserWord:
      type: object
      properties:
        word:
          type: string
        clue:
          type: string
        hint:
          type: string
          description: '"" if the word has none'
        startRow:
          type: integer
          format: int32
        startCol:
          type: integer
          format: int32
        direction:
          type: string
          enum:
          - horizontal
          - vertical
        length:
          type: integer
          format: int32
          description: In cells
      required:
      - clue
      - direction
      - hint
      - length
      - startCol
      - startRow
      - word
    Buffs:
      type: object
      properties:
        peekScrolls:
          type: integer
          format: int32
        goldMagnet:
          type: boolean
          description: Tile gold is doubled until the next floor is cleared.
      required:
      - goldMagnet
      - peekScrolls
    CalendarEntry:
      type: object
      description: A daily that an editor has chosen.
      properties:
        date:
          type: string
          format: date
        language:
          type: string
        style:
          $ref: "#/components/schemas/Style"
        crosswordId:
          type: string
          format: uuid
          description: "The daily's own. Until its date begins, only the staff can\
            \ read it or start a game on it."
        originalId:
          type: string
          format: uuid
          description: The puzzle that it was copied from.
        title:
          type:
          - string
          - "null"
        begun:
          type: boolean
          description: "Its date has begun somewhere, so it can be corrected but not\
            \ replaced."
        playedBy:
          type: integer
          format: int32
          description: "How many players have met the puzzle elsewhere, apart from\
            \ its author and the staff."
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/CalendarWarning"
      required:
      - begun
      - crosswordId
      - date
      - language
      - originalId
      - playedBy
      - style
      - title
      - warnings
    CalendarPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CalendarEntry"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
        firstOpenDate:
          type: string
          format: date
          description: The first date that has begun nowhere.
        languages:
          type: array
          description: Those that have a daily crossword.
          items:
            type: string
      required:
      - firstOpenDate
      - items
      - languages
      - nextCursor
    CalendarWarning:
      type: string
      enum:
      - already-played
      - other-language
      - scheduled-twice
    Category:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        language:
          type: string
        wordCount:
          type: integer
          format: int32
        solvedCount:
          type: integer
          format: int64
          description: How many of this bank's words the player has solved.
      required:
      - id
      - language
      - name
      - solvedCount
      - wordCount
    CategoryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Category"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Cell:
      type: object
      properties:
        number:
          type: integer
          format: int32
          description: "Counts the squares where words start, in reading order."
        label:
          type: string
          description: "What to print in the square: its number, or the label that\
            \ the puzzle's file gave it."
        mark:
          type: string
          description: "Small text for another corner, such as the label of a word's\
            \ end."
        circled:
          type: boolean
        shaded:
          type: boolean
        given:
          type: string
          description: "The letter, where the puzzle gives it from the start."
        bars:
          type: array
          description: The sides that have a bar.
          items:
            $ref: "#/components/schemas/CrosswordSide"
    CellAction:
      type: string
      enum:
      - write
      - pencil
      - check
      - reveal
    CellMove:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/CellAction"
        cells:
          type: array
          items:
            $ref: "#/components/schemas/MovedCell"
          maxItems: 2500
          minItems: 1
      required:
      - action
      - cells
    CellMoveReply:
      type: object
      description: "What a move changed, without the puzzle."
      properties:
        version:
          type: integer
          format: int64
          description: "If it has risen by more than one, another device has moved\
            \ too: read the game again."
        status:
          $ref: "#/components/schemas/Status"
        cells:
          type: array
          description: "Those that the move touched, as they now stand."
          items:
            $ref: "#/components/schemas/TouchedCell"
        solvedWordIndexes:
          type: array
          description: "All that are solved, by this move or earlier. Without `confirmWords`,\
            \ none until all are."
          items:
            type: integer
            format: int32
        timer:
          type: integer
          format: int64
          description: Seconds played.
        completion:
          $ref: "#/components/schemas/Completion"
          description: When this move solved the puzzle.
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - cells
      - solvedWordIndexes
      - status
      - timer
      - version
    Challenge:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          $ref: "#/components/schemas/GameName"
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        rules:
          type: object
          additionalProperties: {}
          description: "A Hurdle's `hardMode`, `maxGuesses` and `vocabulary`, or a\
            \ run's `layout`."
        title:
          type:
          - string
          - "null"
        groupId:
          type:
          - string
          - "null"
          format: uuid
        groupName:
          type:
          - string
          - "null"
        ownerId:
          type:
          - string
          - "null"
          format: uuid
          description: "Its group's owner, or else its maker; null once that account\
            \ is deleted."
        opensAt:
          type:
          - string
          - "null"
          format: date-time
        closesAt:
          type:
          - string
          - "null"
          format: date-time
        answersAfterClose:
          type: boolean
        phase:
          $ref: "#/components/schemas/ChallengePhase"
        createdAt:
          type: string
          format: date-time
        status:
          $ref: "#/components/schemas/DailyStateStage"
          description: Of the caller's attempt.
        granted:
          type: boolean
          description: "The owner has granted the caller another attempt, which can\
            \ be played in any phase."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: "The caller's attempt, once started. Null for a result that\
            \ was moved from another member."
      required:
      - answersAfterClose
      - closesAt
      - createdAt
      - game
      - gameId
      - granted
      - groupId
      - groupName
      - id
      - language
      - mode
      - opensAt
      - ownerId
      - phase
      - rules
      - status
      - style
      - title
    ChallengeChange:
      type: object
      description: Fields that are left out or null stay as they are.
      properties:
        title:
          type:
          - string
          - "null"
        opensAt:
          type:
          - string
          - "null"
          format: date-time
        closesAt:
          type:
          - string
          - "null"
          format: date-time
          description: A time in the past closes it now.
        answersAfterClose:
          type:
          - boolean
          - "null"
        clear:
          type:
          - array
          - "null"
          description: "The fields to take away, before any that are given are set."
          items:
            $ref: "#/components/schemas/ChallengeChangeClearable"
          maxItems: 3
    ChallengeChangeClearable:
      type: string
      enum:
      - title
      - opens-at
      - closes-at
    ChallengePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Challenge"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    ChallengePhase:
      type: string
      enum:
      - upcoming
      - open
      - closed
    ChallengeResult:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
          description: "In a group, their nickname."
        status:
          $ref: "#/components/schemas/DailyStateStage"
        endReason:
          description: "A crossword is `completed` if solved, and `manual-stop` if\
            \ given up."
          oneOf:
          - $ref: "#/components/schemas/EndReason"
          - type: "null"
        rank:
          type:
          - integer
          - "null"
          format: int32
          description: "Equal results share a rank. Null unless it has ended in time\
            \ and with a result that stands, and the answers were new to the player."
        score:
          type:
          - integer
          - "null"
          format: int64
          description: As the game's `standing` has it.
        timeSeconds:
          type:
          - integer
          - "null"
          format: int64
          description: As the game's `standing` has it.
        details:
          oneOf:
          - $ref: "#/components/schemas/LeaderboardDetails"
          - type: "null"
        attempt:
          type: integer
          format: int32
          description: How many attempts the player has started.
        knewAnswers:
          type: boolean
          description: "They wrote the puzzle, or had been shown its answers."
        late:
          type: boolean
          description: It ended after the closing time.
        voided:
          type: boolean
          description: An operator has voided it.
        earlier:
          oneOf:
          - $ref: "#/components/schemas/EarlierResult"
          - type: "null"
      required:
      - attempt
      - details
      - displayName
      - earlier
      - endReason
      - knewAnswers
      - late
      - playerId
      - rank
      - score
      - status
      - timeSeconds
      - voided
    ChallengeResultPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChallengeResult"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    ChallengeWords:
      type: object
      properties:
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
          description: "The puzzle to correct, if the owner is its author."
        players:
          type: integer
          format: int32
          description: "How many have started. For a daily, how many are in the sample."
        words:
          type: array
          items:
            $ref: "#/components/schemas/WordFigures"
      required:
      - crosswordId
      - players
      - words
    ChangedDraft:
      type: object
      properties:
        version:
          type: integer
          format: int32
          description: The version that was changed.
        content:
          $ref: "#/components/schemas/DraftContent"
      required:
      - content
      - version
    ChangedPassword:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        accessToken:
          type: string
          description: "Send it as `Authorization: Bearer`."
        refreshToken:
          type: string
          description: "Exchange it at `/auth/refresh`. Keep it: a guest with no sign-in\
            \ code has no other way back in."
        expiresIn:
          type: integer
          format: int64
          description: Seconds until the access token expires.
        guest:
          type: boolean
          description: "Whether the player is a guest, who has no password or provider."
        remaining:
          $ref: "#/components/schemas/RemainingWaysIn"
      required:
      - accessToken
      - expiresIn
      - guest
      - playerId
      - refreshToken
      - remaining
    ClueCorrection:
      type: object
      properties:
        id:
          type: string
          format: uuid
        language:
          type: string
        word:
          type: string
        wrong:
          type: string
        right:
          type: string
      required:
      - id
      - language
      - right
      - word
      - wrong
    ClueCorrectionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ClueCorrection"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    CluedWord:
      type: object
      properties:
        word:
          type: string
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
      required:
      - clue
      - word
    CodeExchange:
      type: object
      properties:
        provider:
          type: string
        authorizationCode:
          type: string
          description: The `code` that the browser came back with.
          minLength: 1
        codeVerifier:
          type: string
          minLength: 1
        redirectUri:
          type: string
          description: The same as when the flow began.
          minLength: 1
      required:
      - authorizationCode
      - codeVerifier
      - provider
      - redirectUri
    CompletedHurdle:
      type: object
      properties:
        hurdleNumber:
          type: integer
          format: int32
        targetWord:
          type: string
        guessCount:
          type: integer
          format: int32
        score:
          type: integer
          format: int32
        guesses:
          type: array
          items:
            $ref: "#/components/schemas/Guess"
        guessMultiplier:
          type: number
          format: double
        completedAt:
          type: string
          format: date-time
      required:
      - completedAt
      - guessCount
      - guessMultiplier
      - guesses
      - hurdleNumber
      - score
      - targetWord
    Completion:
      type: object
      description: "The score is max(50, round(base × (1 − penalty) × speed × accuracy)),\
        \ and 0 in co-op."
      properties:
        score:
          type: integer
          format: int32
        base:
          type: integer
          format: int32
        penalty:
          type: number
          format: double
        speed:
          type: number
          format: double
        accuracy:
          type: number
          format: double
        crosswordId:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        timeSeconds:
          type: integer
          format: int64
        wordsSolved:
          type: integer
          format: int32
        category:
          type:
          - string
          - "null"
        solvedWords:
          type: array
          items:
            type: string
        grid:
          type: array
          items:
            type: array
            items:
              type: string
        difficulty:
          $ref: "#/components/schemas/Difficulty"
        hintsUsed:
          type: integer
          format: int32
        lettersRevealed:
          type: integer
          format: int32
          description: How many words' scrambled letters were bought.
        cellsRevealed:
          type: integer
          format: int32
        wordsChecked:
          type: integer
          format: int32
        wordsWithoutHints:
          type: integer
          format: int32
          description: "Those that had no hint, check or revealed letter."
        speedBonus:
          type: boolean
        perfectGame:
          type: boolean
        replay:
          type: boolean
          description: "The player had solved this puzzle before, so it added no points\
            \ or stats."
      required:
      - accuracy
      - base
      - category
      - cellsRevealed
      - crosswordId
      - difficulty
      - grid
      - hintsUsed
      - lettersRevealed
      - penalty
      - perfectGame
      - replay
      - score
      - solvedWords
      - speed
      - speedBonus
      - timeSeconds
      - title
      - wordsChecked
      - wordsSolved
      - wordsWithoutHints
    Confirmation:
      type: object
      properties:
        password:
          type: string
      required:
      - password
    Coop:
      type: object
      description: "A game that others have joined. It is unranked, and pays no points."
      properties:
        hostId:
          type: string
          format: uuid
        players:
          type: array
          description: "Those who have left too, since their letters stay."
          items:
            $ref: "#/components/schemas/CoopPlayer"
        writers:
          type: array
          description: "For each cell, the seat of whoever wrote its letter. A deleted\
            \ player's seat is not listed."
          items:
            type: array
            items:
              type:
              - integer
              - "null"
              format: int32
      required:
      - hostId
      - players
      - writers
    CoopPlayer:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
        seat:
          type: integer
          format: int32
        present:
          type: boolean
          description: False once they have left or been removed.
      required:
      - displayName
      - playerId
      - present
      - seat
    Crossword:
      type: object
      description: A puzzle without its answers.
      properties:
        id:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        author:
          type:
          - string
          - "null"
        copyright:
          type:
          - string
          - "null"
        notes:
          type:
          - string
          - "null"
        category:
          type:
          - string
          - "null"
          description: A category's id; null for a player's own puzzle.
        difficulty:
          $ref: "#/components/schemas/Difficulty"
        style:
          $ref: "#/components/schemas/Style"
        language:
          type: string
        rightToLeft:
          type: boolean
          description: Whether to draw column 0 at the right. Columns count in reading
            order either way.
        keyboard:
          type: array
          description: "Rows of keys that can fill the grid, each from the left; empty\
            \ where the device's own keyboard is needed."
          items:
            type: array
            items:
              type: string
        twoCellLetters:
          type: object
          additionalProperties:
            type: string
          description: "Letters that are typed into two cells, such as `Ä` as `AE`."
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
        rebus:
          type: boolean
          description: Whether some cell holds several letters; any cell then takes
            several.
        cells:
          type: array
          description: Null where there is no square to fill.
          items:
            type: array
            items:
              oneOf:
              - $ref: "#/components/schemas/Cell"
              - type: "null"
        blocks:
          type: array
          description: "A string a row, with `#` where `cells` has a null and `.`\
            \ elsewhere. For a client that drops nulls from lists."
          items:
            type: string
        words:
          type: array
          items:
            $ref: "#/components/schemas/Word"
        deleted:
          type: boolean
          description: "Only from `GET /crosswords/{id}`: true if it has been deleted,\
            \ and so its link no longer works for others."
      required:
      - author
      - blocks
      - category
      - cells
      - cols
      - copyright
      - difficulty
      - id
      - keyboard
      - language
      - notes
      - rebus
      - rightToLeft
      - rows
      - style
      - title
      - words
    CrosswordAnswers:
      type: object
      properties:
        solution:
          type: array
          description: Empty strings stand for blocks.
          items:
            type: array
            items:
              type: string
        hints:
          type: array
          description: "One a word, by index; empty where it has none."
          items:
            type: string
      required:
      - hints
      - solution
    CrosswordCorrection:
      type: object
      description: What is left out or null stays as it is.
      properties:
        title:
          type:
          - string
          - "null"
          description: An empty one removes the title.
        words:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/WordCorrection"
    CrosswordDetails:
      type: object
      properties:
        crosswordId:
          type:
          - string
          - "null"
        title:
          type:
          - string
          - "null"
        category:
          type:
          - string
          - "null"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        style:
          $ref: "#/components/schemas/Style"
        wordsSolved:
          type:
          - integer
          - "null"
          format: int32
        hintsUsed:
          type:
          - integer
          - "null"
          format: int32
        lettersRevealed:
          type:
          - integer
          - "null"
          format: int32
        cellsRevealed:
          type: integer
          format: int32
        wordsChecked:
          type: integer
          format: int32
        wordsWithoutHints:
          type:
          - integer
          - "null"
          format: int32
        replay:
          type: boolean
        coop:
          type: boolean
          description: "True for a game that was solved together, which pays nothing."
      required:
      - category
      - crosswordId
      - difficulty
      - hintsUsed
      - lettersRevealed
      - replay
      - style
      - title
      - wordsSolved
      - wordsWithoutHints
    CrosswordDraft:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          format: int32
          description: Send it with the next save.
        updatedAt:
          type: string
          format: date-time
        content:
          $ref: "#/components/schemas/DraftContent"
        warnings:
          type: array
          items:
            $ref: "#/components/schemas/GridWarning"
      required:
      - content
      - id
      - updatedAt
      - version
      - warnings
    CrosswordDraftTitle:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
        updatedAt:
          type: string
          format: date-time
      required:
      - cols
      - id
      - rows
      - title
      - updatedAt
    CrosswordDraftTitlePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CrosswordDraftTitle"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    CrosswordEvent:
      type: object
      description: Only a move on cells brings `cells` and `solvedWordIndexes`.
      properties:
        cells:
          type: array
          items:
            $ref: "#/components/schemas/TouchedCell"
        solvedWordIndexes:
          type: array
          items:
            type: integer
            format: int32
        version:
          type: integer
          format: int64
          description: "The game's, once this has happened. A `presence` event repeats\
            \ the last one."
        status:
          $ref: "#/components/schemas/Status"
        playerId:
          type: string
          format: uuid
          description: "Who did it. The first event has none, nor has a change that\
            \ no player made."
      required:
      - status
      - version
    CrosswordFileFormat:
      type: string
      enum:
      - ipuz
      - puz
    CrosswordGame:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          format: int64
          description: "Rises with each move. In quotes, it is the ETag."
        status:
          $ref: "#/components/schemas/Status"
        endReason:
          oneOf:
          - $ref: "#/components/schemas/EndReason"
          - type: "null"
        ranked:
          type: boolean
          description: Whether the result goes on the leaderboards.
        voided:
          type: boolean
          description: An operator has voided its result.
        setAside:
          type: boolean
          description: "It was ended for another attempt to take its place, and so\
            \ never shows its answers."
        dailyDate:
          type:
          - string
          - "null"
          format: date
        challengeId:
          type: string
          format: uuid
          description: In an attempt at a challenge.
        answersAt:
          type: string
          format: date-time
          description: "In a challenge that keeps its answers back: when an ended\
            \ game will show them."
        startTime:
          type: string
          format: date-time
        endTime:
          type:
          - string
          - "null"
          format: date-time
        crossword:
          $ref: "#/components/schemas/Crossword"
        userGrid:
          type: array
          description: Empty strings stand for blanks and blocks.
          items:
            type: array
            items:
              type: string
        markedCells:
          type: array
          description: "The cells of `userGrid` that are in pencil, were found wrong\
            \ or were revealed."
          items:
            $ref: "#/components/schemas/TouchedCell"
        confirmWords:
          type: boolean
        solvedWordIndexes:
          type: array
          description: "Without `confirmWords`, none until all are solved or `solution`\
            \ shows."
          items:
            type: integer
            format: int32
        checkedWordIndexes:
          type: array
          description: Those that have paid for a check.
          items:
            type: integer
            format: int32
        timer:
          type: integer
          format: int64
          description: Seconds played.
        paused:
          type: boolean
        penalties:
          type: array
          description: The words for which a hint was bought.
          items:
            $ref: "#/components/schemas/HintedWord"
        hints:
          type: array
          description: Those already paid for; none while paused.
          items:
            $ref: "#/components/schemas/PaidHint"
        hintCosts:
          $ref: "#/components/schemas/HintCosts"
        savedAt:
          type: string
          format: date-time
        solution:
          type:
          - array
          - "null"
          description: "Once the game has ended, and any `answersAt` has come."
          items:
            type: array
            items:
              type: string
        completion:
          description: Once the puzzle is solved.
          oneOf:
          - $ref: "#/components/schemas/Completion"
          - type: "null"
        shareText:
          type:
          - string
          - "null"
          description: "Once the game has ended: the result as text that gives no\
            \ answer away."
        standing:
          oneOf:
          - $ref: "#/components/schemas/Standing"
          - type: "null"
        coop:
          $ref: "#/components/schemas/Coop"
      required:
      - checkedWordIndexes
      - completion
      - confirmWords
      - crossword
      - dailyDate
      - endReason
      - endTime
      - hintCosts
      - hints
      - id
      - markedCells
      - paused
      - penalties
      - ranked
      - savedAt
      - setAside
      - shareText
      - solution
      - solvedWordIndexes
      - standing
      - startTime
      - status
      - timer
      - userGrid
      - version
      - voided
    CrosswordGameMoved:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/CrosswordGame"
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - game
    CrosswordGamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CrosswordGame"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    CrosswordHistoryItem:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          type: string
          enum:
          - crossword
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for a result brought over from a browser.
        endReason:
          $ref: "#/components/schemas/EndReason"
        ranked:
          type: boolean
        voided:
          type: boolean
          description: An operator has voided it. It counts in no figure but the streak.
        voidReason:
          type:
          - string
          - "null"
          description: The reason that the operator gave for voiding it.
        dailyDate:
          type:
          - string
          - "null"
          format: date
        score:
          type: integer
          format: int64
          description: "The crossword's score, the floors cleared or the hurdle total."
        timeSeconds:
          type: integer
          format: int64
        date:
          type: string
          format: date
          description: The player's local date that it counts for.
        endTime:
          type: string
          format: date-time
        details:
          $ref: "#/components/schemas/CrosswordDetails"
      required:
      - dailyDate
      - date
      - details
      - endReason
      - endTime
      - game
      - gameId
      - id
      - language
      - mode
      - ranked
      - score
      - style
      - timeSeconds
      - voidReason
      - voided
    CrosswordModeFigures:
      type: object
      properties:
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        played:
          type: integer
          format: int64
        solved:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        bestSeconds:
          type: integer
          format: int64
          description: 0 before the first timed solve.
        averageSeconds:
          type: integer
          format: int64
      required:
      - averageSeconds
      - best
      - bestSeconds
      - game
      - language
      - mode
      - played
      - solved
      - style
    CrosswordSide:
      type: string
      enum:
      - top
      - left
    CrosswordStats:
      type: object
      properties:
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        solved:
          type: integer
          format: int64
          description: "First solves of every mode, those from a browser's profile\
            \ included."
        times:
          type: array
          description: "Of themed crosswords, from easy to hard; a difficulty with\
            \ no timed solve is left out."
          items:
            $ref: "#/components/schemas/SolveTimes"
        mini:
          description: The Minis of all languages. Null before the first is solved.
          oneOf:
          - $ref: "#/components/schemas/MiniTimes"
          - type: "null"
        modes:
          type: array
          description: The same figures for each language and style that the player
            has played.
          items:
            $ref: "#/components/schemas/CrosswordModeFigures"
      required:
      - best
      - mini
      - modes
      - played
      - solved
      - times
    CrosswordTitle:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
        wordCount:
          type: integer
          format: int32
      required:
      - cols
      - id
      - rows
      - title
      - wordCount
    CrosswordTitlePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CrosswordTitle"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    DailyArchive:
      type: object
      properties:
        month:
          type: string
          description: Such as `2030-01`.
        today:
          type: string
          format: date
          description: The player's date.
        days:
          type: array
          description: "The days of the month that have begun, from the first."
          items:
            $ref: "#/components/schemas/ArchiveDay"
      required:
      - days
      - month
      - today
    DailyCorrection:
      type: object
      description: What is left out or null stays as it is. A word's `index` is its
        place in the daily's `words`.
      properties:
        title:
          type:
          - string
          - "null"
        words:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/WordCorrection"
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters."
    DailyReport:
      type: object
      properties:
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        started:
          type: integer
          format: int64
          description: "Ranked games begun. A later void, ban, merge or deletion takes\
            \ none away."
        solved:
          type: integer
          format: int64
          description: "Players with a ranked result, those who hide from the boards\
            \ included."
        medianSeconds:
          type:
          - integer
          - "null"
          format: int64
          description: "In a Descent, only wins count. Null until there is a time\
            \ to count."
        times:
          type: array
          description: A histogram of the solvers' times.
          items:
            $ref: "#/components/schemas/TimeBar"
      required:
      - game
      - language
      - medianSeconds
      - mode
      - solved
      - started
      - style
      - times
    DailyReports:
      type: object
      properties:
        dailies:
          type: array
          items:
            $ref: "#/components/schemas/DailyReport"
      required:
      - dailies
    DailyState:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/GameName"
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        status:
          $ref: "#/components/schemas/DailyStateStage"
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: "The player's attempt, once started."
      required:
      - game
      - gameId
      - language
      - mode
      - status
      - style
    DailyStateStage:
      type: string
      enum:
      - not-started
      - active
      - ended
    DailyStats:
      type: object
      properties:
        started:
          type: integer
          format: int64
          description: "Ranked games begun. A later void, ban, merge or deletion takes\
            \ none away."
        solved:
          type: integer
          format: int64
          description: "Players with a ranked result, those who hide from the boards\
            \ included."
        medianSeconds:
          type:
          - integer
          - "null"
          format: int64
          description: "In a Descent, only wins count. Null until there is a time\
            \ to count."
        betterThan:
          type:
          - number
          - "null"
          format: double
          description: "The share of the other solvers, from 0 to 1, whom the caller\
            \ beat by the board's rules. Null if the caller has no ranked result,\
            \ or nobody else has."
      required:
      - betterThan
      - medianSeconds
      - solved
      - started
    DefinedHurdle:
      type: object
      properties:
        hurdleNumber:
          type: integer
          format: int32
        targetWord:
          type: string
        guessCount:
          type: integer
          format: int32
        score:
          type: integer
          format: int32
        guesses:
          type: array
          items:
            $ref: "#/components/schemas/Guess"
        guessMultiplier:
          type: number
          format: double
        completedAt:
          type: string
          format: date-time
        definitions:
          type: array
          items:
            $ref: "#/components/schemas/Definition"
      required:
      - completedAt
      - definitions
      - guessCount
      - guessMultiplier
      - guesses
      - hurdleNumber
      - score
      - targetWord
    DefinedHurdlePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/DefinedHurdle"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    DefinedWord:
      type: object
      properties:
        word:
          type: string
        definitions:
          type: array
          items:
            $ref: "#/components/schemas/Definition"
      required:
      - definitions
      - word
    Definition:
      type: object
      properties:
        partOfSpeech:
          type: string
        text:
          type: string
      required:
      - partOfSpeech
      - text
    Difficulty:
      type: string
      enum:
      - easy
      - medium
      - hard
    Direction:
      type: string
      enum:
      - horizontal
      - vertical
    DraftClue:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        direction:
          $ref: "#/components/schemas/Direction"
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
        answer:
          type:
          - string
          - "null"
          description: "The word that the clue was written for, which a later fill\
            \ may have replaced."
      required:
      - clue
      - col
      - direction
      - row
    DraftContent:
      type: object
      description: "A crossword under construction. It is stored as it is sent, however\
        \ unfinished."
      properties:
        grid:
          type: array
          description: "3 to 21 rows of 3 to 21 squares: `#` is a block, `.` an empty\
            \ square, and anything else its letter. Case is kept, so a client can\
            \ mark the filler's letters by it."
          items:
            type: string
        clues:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/DraftClue"
        title:
          type:
          - string
          - "null"
          maxLength: 200
        author:
          type:
          - string
          - "null"
          maxLength: 200
        language:
          type:
          - string
          - "null"
          pattern: "^([A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})$"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        symmetry:
          description: Where the maker's next block is repeated.
          oneOf:
          - $ref: "#/components/schemas/DraftContentSymmetry"
          - type: "null"
        words:
          type:
          - array
          - "null"
          description: "The maker's own words, for the filler."
          items:
            type: string
        exclude:
          type:
          - array
          - "null"
          description: The words that the maker has refused.
          items:
            type: string
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
          description: The crossword that was last made from this draft.
      required:
      - grid
    DraftContentSymmetry:
      type: string
      enum:
      - rotational
      - mirror
      - none
    EarlierResult:
      type: object
      description: The last result that the owner set aside. It has no rank.
      properties:
        endReason:
          $ref: "#/components/schemas/EndReason"
        score:
          type: integer
          format: int64
        timeSeconds:
          type: integer
          format: int64
      required:
      - endReason
      - score
      - timeSeconds
    Emphasis:
      type: object
      properties:
        start:
          type: integer
          format: int32
        end:
          type: integer
          format: int32
      required:
      - end
      - start
    EndReason:
      type: string
      enum:
      - completed
      - failure
      - manual-stop
    ErrorCode:
      type: string
      description: The values of a problem's `code` so far.
      enum:
      - malformed-request
      - invalid-field
      - unauthenticated
      - wrong-credentials
      - invalid-refresh-token
      - invalid-id-token
      - invalid-authorization-code
      - forbidden
      - reauthentication-required
      - answers-withheld
      - banned
      - sign-ups-closed
      - uploads-closed
      - not-found
      - method-not-allowed
      - not-acceptable
      - request-timeout
      - conflict
      - game-ended
      - wrong-phase
      - too-many-games
      - too-many-puzzles
      - username-taken
      - already-registered
      - not-registered
      - not-a-guest
      - identity-taken
      - provider-already-linked
      - last-way-in
      - already-imported
      - too-many-groups
      - nickname-taken
      - group-full
      - owner-cannot-leave
      - too-many-challenges
      - challenge-not-open
      - challenge-closed
      - challenge-full
      - not-shareable
      - game-full
      - daily-begun
      - daily-taken
      - too-many-drafts
      - draft-changed
      - stale-version
      - too-large
      - unsupported-media-type
      - idempotency-key-reused
      - name-not-allowed
      - unknown-time-zone
      - unknown-language
      - unknown-category
      - unknown-provider
      - future-daily
      - off-grid
      - not-a-word
      - wrong-length
      - already-guessed
      - hard-mode
      - invalid-floor
      - tile-flagged
      - tile-revealed
      - no-peek
      - not-enough-gold
      - already-bought
      - lives-full
      - not-on-sale
      - rune-too-late
      - runes-full
      - cell-locked
      - invalid-letter
      - unknown-word
      - word-solved
      - no-hint-text
      - invalid-word-list
      - invalid-puzzle
      - puzzle-too-large
      - puzzle-locked
      - no-solution
      - not-a-crossword
      - not-exportable
      - invalid-save
      - rate-limited
      - too-many-streams
      - internal-error
      - database-unavailable
      - provider-unavailable
    FeedPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PlayersResult"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null when there is no
            more for now.
        resumeCursor:
          type: string
          description: "Never null. Keep it, and pass it as `cursor` later for what\
            \ has come since."
      required:
      - items
      - nextCursor
      - resumeCursor
    FillStatus:
      type: string
      enum:
      - filled
      - impossible
      - gave-up
    FilledGrid:
      type: object
      properties:
        status:
          $ref: "#/components/schemas/FillStatus"
          description: "`impossible`: these words allow no fill. `gave-up`: time ran\
            \ out; another try may do."
        grid:
          type: array
          description: "As it was sent, unless it is filled."
          items:
            type: string
        slot:
          description: "The slot at fault, by its first square; null if the grid is\
            \ filled."
          oneOf:
          - $ref: "#/components/schemas/SlotAtFault"
          - type: "null"
      required:
      - grid
      - slot
      - status
    Floor:
      type: object
      properties:
        level:
          type: integer
          format: int32
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
        monsterCount:
          type: integer
          format: int32
        goldBonus:
          type: integer
          format: int32
        monsterDamage:
          $ref: "#/components/schemas/MonsterDamage"
      required:
      - cols
      - goldBonus
      - level
      - monsterCount
      - monsterDamage
      - rows
    FloorCleared:
      type: object
      properties:
        floorNumber:
          type: integer
          format: int32
        goldBonus:
          type: integer
          format: int32
        tileGold:
          type: integer
          format: int32
        monstersHit:
          type: integer
          format: int32
        monsterCount:
          type: integer
          format: int32
      required:
      - floorNumber
      - goldBonus
      - monsterCount
      - monstersHit
      - tileGold
    GameEvent:
      type: object
      properties:
        version:
          type: integer
          format: int64
          description: "The game's, once this has happened. A `presence` event repeats\
            \ the last one."
        status:
          $ref: "#/components/schemas/Status"
        playerId:
          type: string
          format: uuid
          description: "Who did it. The first event has none, nor has a change that\
            \ no player made."
      required:
      - status
      - version
    GameInPlay:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        ranked:
          type: boolean
        dailyDate:
          type:
          - string
          - "null"
          format: date
        startTime:
          type: string
          format: date-time
      required:
      - dailyDate
      - game
      - id
      - language
      - mode
      - ranked
      - startTime
      - style
    GameInPlayPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GameInPlay"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    GameName:
      type: string
      enum:
      - crossword
      - hurdle
      - run
    GridSquare:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
      required:
      - col
      - row
    GridToFill:
      type: object
      properties:
        grid:
          type: array
          description: "A string for each of 3 to 21 rows: `#` is a block, `.` an\
            \ empty square, and a letter is kept."
          items:
            type: string
          maxItems: 21
          minItems: 3
        language:
          type:
          - string
          - "null"
          description: "By default `ru` for a grid or words in Cyrillic, and otherwise\
            \ `en`."
        words:
          type:
          - array
          - "null"
          description: "The maker's own words, which come first."
          items:
            type: string
          maxItems: 1000
        exclude:
          type:
          - array
          - "null"
          description: Words to leave out.
          items:
            type: string
          maxItems: 1000
        minScore:
          type:
          - integer
          - "null"
          format: int32
          description: Leaves out listed words that score less; everyday words score
            50 or more.
          maximum: 100
          minimum: 0
        seed:
          type:
          - integer
          - "null"
          format: int64
          description: "The same seed gives the same fill; without one, each fill\
            \ differs."
        only:
          type:
          - array
          - "null"
          description: Fills only the slots that hold one of these squares.
          items:
            $ref: "#/components/schemas/GridSquare"
          maxItems: 441
          minItems: 1
      required:
      - grid
    GridWarning:
      type: object
      description: Something that a crossword's editor would query. It does not stop
        the puzzle from being made.
      properties:
        kind:
          $ref: "#/components/schemas/GridWarningKind"
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        direction:
          description: "Of the word that starts there; null for `disconnected`, which\
            \ names a square."
          oneOf:
          - $ref: "#/components/schemas/Direction"
          - type: "null"
      required:
      - col
      - direction
      - kind
      - row
    GridWarningKind:
      type: string
      enum:
      - short-word
      - repeated-word
      - unchecked-word
      - clue-holds-answer
      - disconnected
    Group:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        ownerId:
          type: string
          format: uuid
        joinCode:
          type:
          - string
          - "null"
          description: Only the owner sees it.
        joinOpen:
          type: boolean
          description: Whether the code lets anyone in.
        memberCount:
          type: integer
          format: int32
        nickname:
          type: string
          description: The caller's name in this group.
        createdAt:
          type: string
          format: date-time
      required:
      - createdAt
      - id
      - joinCode
      - joinOpen
      - memberCount
      - name
      - nickname
      - ownerId
    GroupChange:
      type: object
      description: Fields that are left out or null stay as they are.
      properties:
        name:
          type:
          - string
          - "null"
        joinOpen:
          type:
          - boolean
          - "null"
        ownerId:
          type:
          - string
          - "null"
          format: uuid
          description: "A member, to hand the group over to."
    GroupEntry:
      type: object
      properties:
        code:
          type: string
          description: "Case, spaces and dashes do not matter."
        nickname:
          type:
          - string
          - "null"
          description: The caller's name inside this group; their display name by
            default.
      required:
      - code
    GroupMember:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
          description: "Their nickname in this group, or else their display name.\
            \ One that repeats another's is numbered."
        owner:
          type: boolean
        enrolled:
          type: boolean
          description: "The group made this player and they are still a guest, so\
            \ its owner can replace their sign-in code."
        joinedAt:
          type: string
          format: date-time
      required:
      - displayName
      - enrolled
      - joinedAt
      - owner
      - playerId
    GroupMemberPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GroupMember"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    GroupPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Group"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    GroupResults:
      type: object
      description: "Every member, by a page of the group's challenges."
      properties:
        challenges:
          type: array
          description: Newest first.
          items:
            $ref: "#/components/schemas/ResultsColumn"
        items:
          type: array
          items:
            $ref: "#/components/schemas/MemberResults"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for older challenges; null with the oldest.
      required:
      - challenges
      - items
      - nextCursor
    Guess:
      type: object
      properties:
        word:
          type: string
        feedback:
          type: array
          items:
            $ref: "#/components/schemas/Mark"
        auto:
          type: boolean
      required:
      - auto
      - feedback
      - word
    GuessReply:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/HurdleSession"
        guess:
          $ref: "#/components/schemas/Guess"
        transition:
          $ref: "#/components/schemas/Transition"
          description: When the guess solved the hurdle; `game` is then already on
            the next.
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - game
      - guess
    HeldRune:
      type: object
      properties:
        rune:
          $ref: "#/components/schemas/Rune"
        school:
          $ref: "#/components/schemas/RuneSchool"
        amount:
          type: integer
          format: int32
          description: The figure in the rune's description.
      required:
      - amount
      - rune
      - school
    HeldToken:
      type: object
      properties:
        refreshToken:
          type: string
      required:
      - refreshToken
    HintCosts:
      type: object
      description: "What each hint and a check cost, in percent of a word's score."
      properties:
        text:
          type: integer
          format: int32
        letters:
          type: integer
          format: int32
        check:
          type: integer
          format: int32
      required:
      - check
      - letters
      - text
    HintReply:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/CrosswordGame"
        hint:
          type: string
          description: "The hint's text, or the word's letters scrambled."
      required:
      - game
      - hint
    HintRequest:
      type: object
      properties:
        wordIndex:
          type: integer
          format: int32
        type:
          $ref: "#/components/schemas/HintType"
      required:
      - type
      - wordIndex
    HintType:
      type: string
      enum:
      - text
      - letters
    HintedWord:
      type: object
      properties:
        wordIndex:
          type: integer
          format: int32
        hint:
          type: boolean
        letters:
          type: boolean
      required:
      - hint
      - letters
      - wordIndex
    HistoryDetails:
      type: object
      description: Which of these an item has depends on its game.
      properties:
        crosswordId:
          type:
          - string
          - "null"
        title:
          type:
          - string
          - "null"
        category:
          type:
          - string
          - "null"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        style:
          $ref: "#/components/schemas/Style"
        wordsSolved:
          type:
          - integer
          - "null"
          format: int32
        hintsUsed:
          type:
          - integer
          - "null"
          format: int32
        lettersRevealed:
          type:
          - integer
          - "null"
          format: int32
        cellsRevealed:
          type: integer
          format: int32
        wordsChecked:
          type: integer
          format: int32
        wordsWithoutHints:
          type:
          - integer
          - "null"
          format: int32
        replay:
          type: boolean
        coop:
          type: boolean
          description: "True for a game that was solved together, which pays nothing."
        completedCount:
          type: integer
          format: int32
        hardMode:
          type: boolean
        language:
          type: string
        maxGuesses:
          type: integer
          format: int32
          description: Left out when it is 4.
        vocabulary:
          $ref: "#/components/schemas/Vocabulary"
          description: Left out when it is `all`.
        gold:
          type: integer
          format: int32
          description: "All gold earned, spent or not."
        layout:
          $ref: "#/components/schemas/BoardLayout"
        won:
          type: boolean
          description: "In a Descent: whether the last floor was cleared."
        hits:
          type: integer
          format: int32
          description: "In a Descent: the monsters hit, shielded or not."
        timeSeconds:
          type: integer
          format: int64
          description: "In a Descent: the time that it ranks by."
    HistoryItem:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          $ref: "#/components/schemas/GameName"
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for a result brought over from a browser.
        endReason:
          $ref: "#/components/schemas/EndReason"
        ranked:
          type: boolean
        voided:
          type: boolean
          description: An operator has voided it. It counts in no figure but the streak.
        voidReason:
          type:
          - string
          - "null"
          description: The reason that the operator gave for voiding it.
        dailyDate:
          type:
          - string
          - "null"
          format: date
        score:
          type: integer
          format: int64
          description: "The crossword's score, the floors cleared or the hurdle total."
        timeSeconds:
          type: integer
          format: int64
        date:
          type: string
          format: date
          description: The player's local date that it counts for.
        endTime:
          type: string
          format: date-time
        details:
          $ref: "#/components/schemas/HistoryDetails"
      required:
      - dailyDate
      - date
      - details
      - endReason
      - endTime
      - game
      - gameId
      - id
      - language
      - mode
      - ranked
      - score
      - style
      - timeSeconds
      - voidReason
      - voided
    HistoryItemPage:
      type: object
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: "#/components/schemas/HistoryItem"
            discriminator:
              propertyName: game
              mapping:
                crossword: "#/components/schemas/CrosswordHistoryItem"
                hurdle: "#/components/schemas/HurdleHistoryItem"
                run: "#/components/schemas/RunHistoryItem"
            oneOf:
            - $ref: "#/components/schemas/CrosswordHistoryItem"
            - $ref: "#/components/schemas/HurdleHistoryItem"
            - $ref: "#/components/schemas/RunHistoryItem"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    HurdleDetails:
      type: object
      properties:
        completedCount:
          type: integer
          format: int32
        hardMode:
          type: boolean
        language:
          type: string
        maxGuesses:
          type: integer
          format: int32
          description: Left out when it is 4.
        vocabulary:
          $ref: "#/components/schemas/Vocabulary"
          description: Left out when it is `all`.
      required:
      - completedCount
      - hardMode
      - language
    HurdleFigures:
      type: object
      properties:
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        longestChain:
          type: integer
          format: int32
        guessCounts:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "Hurdles solved in those sessions, by the number of guesses\
            \ they took: the keys run from 1 to the most that were allowed."
      required:
      - best
      - guessCounts
      - longestChain
      - played
    HurdleHistoryItem:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          type: string
          enum:
          - hurdle
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for a result brought over from a browser.
        endReason:
          $ref: "#/components/schemas/EndReason"
        ranked:
          type: boolean
        voided:
          type: boolean
          description: An operator has voided it. It counts in no figure but the streak.
        voidReason:
          type:
          - string
          - "null"
          description: The reason that the operator gave for voiding it.
        dailyDate:
          type:
          - string
          - "null"
          format: date
        score:
          type: integer
          format: int64
          description: "The crossword's score, the floors cleared or the hurdle total."
        timeSeconds:
          type: integer
          format: int64
        date:
          type: string
          format: date
          description: The player's local date that it counts for.
        endTime:
          type: string
          format: date-time
        details:
          $ref: "#/components/schemas/HurdleDetails"
      required:
      - dailyDate
      - date
      - details
      - endReason
      - endTime
      - game
      - gameId
      - id
      - language
      - mode
      - ranked
      - score
      - style
      - timeSeconds
      - voidReason
      - voided
    HurdleLanguage:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: In the language itself.
        keyboard:
          type: array
          description: "Rows of keys from the top, each from the left: every letter\
            \ that a word can have."
          items:
            type: array
            items:
              type: string
        rightToLeft:
          type: boolean
        vocabularies:
          type: array
          description: Those that a session in this language can have.
          items:
            $ref: "#/components/schemas/Vocabulary"
      required:
      - id
      - keyboard
      - name
      - rightToLeft
      - vocabularies
    HurdleLanguagePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HurdleLanguage"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    HurdleOptionFigures:
      type: object
      properties:
        language:
          type: string
        maxGuesses:
          type: integer
          format: int32
        vocabulary:
          $ref: "#/components/schemas/Vocabulary"
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        longestChain:
          type: integer
          format: int32
        guessCounts:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "Hurdles solved in those sessions, by the number of guesses\
            \ they took: the keys run from 1 to the most that were allowed."
      required:
      - best
      - guessCounts
      - language
      - longestChain
      - maxGuesses
      - played
      - vocabulary
    HurdleSession:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          format: int64
          description: "Rises with each move. In quotes, it is the ETag."
        status:
          $ref: "#/components/schemas/Status"
        endReason:
          oneOf:
          - $ref: "#/components/schemas/EndReason"
          - type: "null"
        ranked:
          type: boolean
          description: Whether the result goes on the leaderboards.
        voided:
          type: boolean
          description: An operator has voided its result.
        setAside:
          type: boolean
          description: "It was ended for another attempt to take its place, and so\
            \ never shows its answers."
        dailyDate:
          type:
          - string
          - "null"
          format: date
        challengeId:
          type: string
          format: uuid
          description: In an attempt at a challenge.
        answersAt:
          type: string
          format: date-time
          description: "In a challenge that keeps its answers back: when an ended\
            \ game will show them."
        startTime:
          type: string
          format: date-time
        endTime:
          type:
          - string
          - "null"
          format: date-time
        language:
          type: string
        keyboard:
          type: array
          description: "Rows of keys from the top, each from the left: every letter\
            \ that a word can have."
          items:
            type: array
            items:
              type: string
        rightToLeft:
          type: boolean
        hardMode:
          type: boolean
        maxGuesses:
          type: integer
          format: int32
        vocabulary:
          $ref: "#/components/schemas/Vocabulary"
        currentHurdleNumber:
          type: integer
          format: int32
        completedCount:
          type: integer
          format: int32
        totalScore:
          type: integer
          format: int64
          description: The sum of the completed hurdles' scores; the final score once
            ended.
        attemptsRemaining:
          type: integer
          format: int32
        guesses:
          type: array
          description: "Those of the current hurdle, the automatic one first."
          items:
            $ref: "#/components/schemas/Guess"
        finalHurdleAnswer:
          type:
          - string
          - "null"
          description: "Once the session has ended, and any `answersAt` has come."
        shareText:
          type:
          - string
          - "null"
          description: "Once the game has ended: the result as text that gives no\
            \ answer away."
        standing:
          oneOf:
          - $ref: "#/components/schemas/Standing"
          - type: "null"
      required:
      - attemptsRemaining
      - completedCount
      - currentHurdleNumber
      - dailyDate
      - endReason
      - endTime
      - finalHurdleAnswer
      - guesses
      - hardMode
      - id
      - keyboard
      - language
      - maxGuesses
      - ranked
      - rightToLeft
      - setAside
      - shareText
      - standing
      - startTime
      - status
      - totalScore
      - version
      - vocabulary
      - voided
    HurdleSessionMoved:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/HurdleSession"
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - game
    HurdleSessionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HurdleSession"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    HurdleStats:
      type: object
      properties:
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        longestChain:
          type: integer
          format: int32
        guessCounts:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "Hurdles solved in those sessions, by the number of guesses\
            \ they took: the keys run from 1 to the most that were allowed."
        byLanguage:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/HurdleFigures"
          description: For each language in which the player has ended a session.
            The other fields count all of them.
        byOptions:
          type: array
          description: For each language and set of options in which the player has
            ended a session.
          items:
            $ref: "#/components/schemas/HurdleOptionFigures"
      required:
      - best
      - byLanguage
      - byOptions
      - guessCounts
      - longestChain
      - played
    IdToken:
      type: object
      properties:
        idToken:
          type: string
      required:
      - idToken
    IdTokenSignIn:
      type: object
      properties:
        provider:
          type: string
          description: An id from `/auth/providers`.
        idToken:
          type: string
        password:
          type:
          - string
          - "null"
          description: To link a registered player who has not signed in just now.
        timeZone:
          type:
          - string
          - "null"
          description: For a new player.
        language:
          type:
          - string
          - "null"
          description: For a new player.
      required:
      - idToken
      - provider
    Identity:
      type: object
      properties:
        provider:
          type: string
          description: The provider's id.
        name:
          type: string
          description: The provider's name.
        issuer:
          type: string
        subject:
          type: string
          description: The provider's id for the user.
        linkedAt:
          type: string
          format: date-time
      required:
      - issuer
      - linkedAt
      - name
      - provider
      - subject
    ImportedProfile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type:
          - string
          - "null"
          description: Null until the player chooses one.
        guest:
          type: boolean
          description: True until the player has a password or a sign-in provider.
        hasProgress:
          type: boolean
          description: Whether merging this player into an account would bring anything
            at all.
        hasSignInCode:
          type: boolean
          description: Whether this guest has a code that signs them in on any device.
        displayName:
          type: string
        timeZone:
          type: string
        language:
          type: string
        selectedCategories:
          type: array
          description: Category ids. New crosswords come from these unless a category
            is asked for.
          items:
            type: string
        defaultDifficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
        clientData:
          type: object
          additionalProperties: {}
          description: "Whatever a front end has stored here; `{}` at first."
        hiddenFromBoards:
          type: boolean
          description: "Off the public boards, but on their groups'."
        stats:
          $ref: "#/components/schemas/ProfileStats"
        profileImported:
          type: boolean
        createdAt:
          type: string
          format: date-time
        lastSeenAt:
          type: string
          format: date-time
          description: When the player last signed in or refreshed their tokens.
        notKept:
          type: array
          items:
            $ref: "#/components/schemas/NotKept"
      required:
      - clientData
      - createdAt
      - defaultDifficulty
      - displayName
      - guest
      - hasProgress
      - hasSignInCode
      - hiddenFromBoards
      - id
      - language
      - lastSeenAt
      - notKept
      - profileImported
      - selectedCategories
      - stats
      - timeZone
      - username
    Invitation:
      type: object
      properties:
        code:
          type: string
          description: "Case, spaces and dashes do not matter."
      required:
      - code
    IssuedCode:
      type: object
      properties:
        recoveryCode:
          type: string
      required:
      - recoveryCode
    Item:
      type: string
      enum:
      - shield
      - heal
      - max-life
      - peek
      - gold-magnet
    Leaderboard:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeaderboardRow"
        nextCursor:
          type:
          - string
          - "null"
        me:
          description: The caller's own row; null if they are not on this board.
          oneOf:
          - $ref: "#/components/schemas/LeaderboardRow"
          - type: "null"
      required:
      - items
      - me
      - nextCursor
    LeaderboardCentre:
      type: string
      enum:
      - me
    LeaderboardDetails:
      type: object
      description: Tie-breaks and marks. Which of them a row has depends on its board.
      properties:
        timeSeconds:
          type: integer
          format: int64
          description: "In a Descent: the time that it ranks by."
        hintsUsed:
          type: integer
          format: int32
        lettersRevealed:
          type: integer
          format: int32
        cellsRevealed:
          type: integer
          format: int32
        wordsChecked:
          type: integer
          format: int32
        completedCount:
          type: integer
          format: int32
        hardMode:
          type: boolean
        language:
          type: string
        maxGuesses:
          type: integer
          format: int32
          description: Left out when it is 4.
        vocabulary:
          $ref: "#/components/schemas/Vocabulary"
          description: Left out when it is `all`.
        gold:
          type: integer
          format: int32
          description: "All gold earned, spent or not."
        layout:
          $ref: "#/components/schemas/BoardLayout"
        won:
          type: boolean
          description: "In a Descent: whether the last floor was cleared."
        hits:
          type: integer
          format: int32
          description: "In a Descent: the monsters hit, shielded or not."
    LeaderboardRow:
      type: object
      properties:
        rank:
          type: integer
          format: int64
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
        score:
          type: integer
          format: int64
          description: "Leaderboard points, floors cleared or the hurdle total."
        details:
          $ref: "#/components/schemas/LeaderboardDetails"
      required:
      - details
      - displayName
      - playerId
      - rank
      - score
    LevelTitle:
      type: object
      properties:
        en:
          type: string
        ru:
          type: string
      required:
      - en
      - ru
    Login:
      type: object
      properties:
        username:
          type: string
        password:
          type: string
        deviceToken:
          type:
          - string
          - "null"
          description: "A random secret that the client makes once and keeps, such\
            \ as a UUID. Other people's wrong guesses do not lock out a device that\
            \ has signed in with it before. Left out, a cookie does the same job."
          maxLength: 200
          minLength: 20
      required:
      - password
      - username
    MadeCrossword:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        author:
          type:
          - string
          - "null"
        copyright:
          type:
          - string
          - "null"
        notes:
          type:
          - string
          - "null"
        category:
          type:
          - string
          - "null"
          description: A category's id; null for a player's own puzzle.
        difficulty:
          $ref: "#/components/schemas/Difficulty"
        style:
          $ref: "#/components/schemas/Style"
        language:
          type: string
        rightToLeft:
          type: boolean
          description: Whether to draw column 0 at the right. Columns count in reading
            order either way.
        keyboard:
          type: array
          description: "Rows of keys that can fill the grid, each from the left; empty\
            \ where the device's own keyboard is needed."
          items:
            type: array
            items:
              type: string
        twoCellLetters:
          type: object
          additionalProperties:
            type: string
          description: "Letters that are typed into two cells, such as `Ä` as `AE`."
        rows:
          type: integer
          format: int32
        cols:
          type: integer
          format: int32
        rebus:
          type: boolean
          description: Whether some cell holds several letters; any cell then takes
            several.
        cells:
          type: array
          description: Null where there is no square to fill.
          items:
            type: array
            items:
              oneOf:
              - $ref: "#/components/schemas/Cell"
              - type: "null"
        blocks:
          type: array
          description: "A string a row, with `#` where `cells` has a null and `.`\
            \ elsewhere. For a client that drops nulls from lists."
          items:
            type: string
        words:
          type: array
          items:
            $ref: "#/components/schemas/Word"
        deleted:
          type: boolean
          description: "Only from `GET /crosswords/{id}`: true if it has been deleted,\
            \ and so its link no longer works for others."
        skipped:
          type: array
          description: "Every row that is not on the grid, titles and headers included."
          items:
            $ref: "#/components/schemas/SkippedRow"
        languageAssumed:
          type: boolean
          description: Whether `language` was taken from the list's script and the
            player's language.
        reading:
          $ref: "#/components/schemas/Reading"
        preview:
          $ref: "#/components/schemas/Preview"
        warnings:
          type: array
          description: Only for a `grid`.
          items:
            $ref: "#/components/schemas/GridWarning"
      required:
      - author
      - blocks
      - category
      - cells
      - cols
      - copyright
      - difficulty
      - id
      - keyboard
      - language
      - languageAssumed
      - notes
      - rebus
      - rightToLeft
      - rows
      - skipped
      - style
      - title
      - words
    ManagedPlayer:
      type: object
      description: A player as an operator sees them.
      properties:
        id:
          type: string
          format: uuid
        username:
          type:
          - string
          - "null"
          description: Null until the player chooses one.
        guest:
          type: boolean
        displayName:
          type: string
        banned:
          type: boolean
        roles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        points:
          type: integer
          format: int64
        verifiedPoints:
          type: integer
          format: int64
        createdAt:
          type: string
          format: date-time
        lastSeenAt:
          type: string
          format: date-time
      required:
      - banned
      - createdAt
      - displayName
      - guest
      - id
      - lastSeenAt
      - points
      - roles
      - username
      - verifiedPoints
    ManagedPlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ManagedPlayer"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Mark:
      type: string
      enum:
      - correct
      - present
      - absent
    MemberResults:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
        results:
          type: array
          description: In the order of `challenges`.
          items:
            $ref: "#/components/schemas/ShortResult"
      required:
      - displayName
      - playerId
      - results
    MiniFigures:
      type: object
      properties:
        totalSolved:
          type: integer
          format: int32
        averageTime:
          type: integer
          format: int64
          description: Seconds a Mini; 0 before the first.
        perfectGames:
          type: integer
          format: int32
      required:
      - averageTime
      - perfectGames
      - totalSolved
    MiniTimes:
      type: object
      properties:
        solved:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        bestSeconds:
          type: integer
          format: int64
        averageSeconds:
          type: integer
          format: int64
      required:
      - averageSeconds
      - best
      - bestSeconds
      - solved
    Mode:
      type: object
      properties:
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
      required:
      - game
      - language
      - mode
      - style
    MonsterDamage:
      type: object
      properties:
        baseDamage:
          type: integer
          format: int32
        scaledDamage:
          type: integer
          format: int32
      required:
      - baseDamage
      - scaledDamage
    MovedCell:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        value:
          type:
          - string
          - "null"
          description: Needed to write or pencil; an empty string erases.
        over:
          type:
          - string
          - "null"
          description: What the player saw in the cell. A shared game passes over
            a cell that someone else has changed since.
      required:
      - col
      - row
    NameList:
      type: object
      properties:
        refused:
          type: array
          description: "`word` is a whole word; `word*`, `*word` and `*word*` are\
            \ its start, its end and any part; `=word` is the whole name."
          items:
            type: string
        allowed:
          type: array
          description: Written in the same way. They are taken out of a name before
            it is checked.
          items:
            type: string
      required:
      - allowed
      - refused
    NewAuthorization:
      type: object
      properties:
        provider:
          type: string
        redirectUri:
          type: string
          description: The page to come back to. It must be registered with the provider.
          minLength: 1
      required:
      - provider
      - redirectUri
    NewChallenge:
      type: object
      description: "With the options that start that kind of game, or with `gameId`."
      properties:
        game:
          $ref: "#/components/schemas/GameName"
        title:
          type:
          - string
          - "null"
        groupId:
          type:
          - string
          - "null"
          format: uuid
          description: "A group that the caller owns. Without one, anyone who has\
            \ the challenge's id may play."
        opensAt:
          type:
          - string
          - "null"
          format: date-time
        closesAt:
          type:
          - string
          - "null"
          format: date-time
        answersAfterClose:
          type:
          - boolean
          - "null"
          description: "Keeps the answers from a player whose attempt has ended, until\
            \ `closesAt`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: "An ended game of the caller's, to have others play the same\
            \ one."
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
          description: "For a crossword: an uploaded or shared puzzle. Without one,\
            \ a new puzzle is made."
        style:
          description: "`themed` by default. A `mini` is five by five, or seven by\
            \ seven for some dailies, with every letter crossed, and has no category\
            \ or difficulty to choose."
          oneOf:
          - $ref: "#/components/schemas/Style"
          - type: "null"
        category:
          type:
          - string
          - "null"
          description: For a new crossword.
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        language:
          type:
          - string
          - "null"
        confirmWords:
          type:
          - boolean
          - "null"
          description: "For a crossword: holds for every attempt. Left out, each player\
            \ chooses."
        hardMode:
          type:
          - boolean
          - "null"
          description: For Hurdle.
        maxGuesses:
          type:
          - integer
          - "null"
          format: int32
          description: "The rows of each hurdle, from 3 to 6. Only 4, the default,\
            \ is ranked."
        vocabulary:
          description: "`common` draws Hurdle's targets from everyday words that suit\
            \ a classroom. Only `all`, the default, is ranked."
          oneOf:
          - $ref: "#/components/schemas/Vocabulary"
          - type: "null"
        layout:
          description: "For a run; `no-guess` by default, and always in a Descent."
          oneOf:
          - $ref: "#/components/schemas/BoardLayout"
          - type: "null"
        mode:
          description: For a run; `endless` by default.
          oneOf:
          - $ref: "#/components/schemas/RunMode"
          - type: "null"
      required:
      - game
    NewClue:
      type: object
      properties:
        language:
          type: string
        word:
          type: string
          description: The answer.
        wrong:
          type: string
          description: "Its clue or hint, exactly as puzzles show it."
        right:
          type: string
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters."
      required:
      - language
      - right
      - word
      - wrong
    NewCrossword:
      type: object
      description: "Either `words`, which the server lays out, or a finished `grid`\
        \ with its `clues`."
      properties:
        title:
          type:
          - string
          - "null"
        author:
          type:
          - string
          - "null"
          description: The byline.
        language:
          type:
          - string
          - "null"
          pattern: "^([A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3})$"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        maxSize:
          type:
          - integer
          - "null"
          format: int32
          maximum: 50
          minimum: 2
        words:
          type:
          - array
          - "null"
          description: 2 to 100 of them.
          items:
            $ref: "#/components/schemas/CluedWord"
        grid:
          type:
          - array
          - "null"
          description: "3 to 21 rows of 3 to 21 squares: `#` is a block, `.` an empty\
            \ square, and anything else its letter."
          items:
            type: string
        clues:
          type:
          - array
          - "null"
          description: One for each run of two or more letters in `grid`.
          items:
            $ref: "#/components/schemas/PlacedClue"
    NewCrosswordGame:
      type: object
      description: "A new puzzle by category, difficulty and language, each the player's\
        \ preference by default; or a shared one by `crosswordId`; or a daily; or\
        \ a challenge."
      properties:
        style:
          description: "`themed` by default. A `mini` is five by five, or seven by\
            \ seven for some dailies, with every letter crossed, and has no category\
            \ or difficulty to choose."
          oneOf:
          - $ref: "#/components/schemas/Style"
          - type: "null"
        category:
          type:
          - string
          - "null"
          description: "An id, or a name in any language."
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        language:
          type:
          - string
          - "null"
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
        daily:
          type:
          - string
          - "null"
          description: "`today` or a date, today's or earlier, to play that day's\
            \ challenge."
        challengeId:
          type:
          - string
          - "null"
          format: uuid
          description: "Starts the caller's one attempt at that challenge, or returns\
            \ it. The challenge sets the other options."
        confirmWords:
          type:
          - boolean
          - "null"
          description: "With false, the default for a Mini, no word locks or shows\
            \ as solved until the whole grid is right. A game that is resumed keeps\
            \ its own, and a challenge may set it."
    NewDaily:
      type: object
      properties:
        crosswordId:
          type: string
          format: uuid
        language:
          type:
          - string
          - "null"
          description: The puzzle's own by default.
        style:
          description: '`mini` fills the daily Mini''s place; `themed` by default.'
          oneOf:
          - $ref: "#/components/schemas/Style"
          - type: "null"
        replace:
          type:
          - boolean
          - "null"
          description: False refuses to replace a puzzle that is already scheduled
            there; true by default.
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters."
      required:
      - crosswordId
    NewDraft:
      type: object
      properties:
        content:
          $ref: "#/components/schemas/DraftContent"
      required:
      - content
    NewGroup:
      type: object
      properties:
        name:
          type: string
        nickname:
          type:
          - string
          - "null"
          description: The caller's name inside this group; their display name by
            default.
      required:
      - name
    NewGuess:
      type: object
      properties:
        word:
          type: string
      required:
      - word
    NewGuest:
      type: object
      properties:
        timeZone:
          type:
          - string
          - "null"
          description: "As the device reports it, such as `Europe/Berlin` or `GMT+03:00`;\
            \ UTC by default."
        language:
          type:
          - string
          - "null"
          description: A language that has a clue bank; `en` by default.
    NewHurdleSession:
      type: object
      properties:
        language:
          type:
          - string
          - "null"
          description: "An id from `/hurdle-languages`; by default the player's language\
            \ if it is there, or else English."
        hardMode:
          type:
          - boolean
          - "null"
          description: Each guess must use every letter revealed so far.
        maxGuesses:
          type:
          - integer
          - "null"
          format: int32
          description: "The rows of each hurdle, from 3 to 6. Only 4, the default,\
            \ is ranked."
        vocabulary:
          description: "`common` draws Hurdle's targets from everyday words that suit\
            \ a classroom. Only `all`, the default, is ranked."
          oneOf:
          - $ref: "#/components/schemas/Vocabulary"
          - type: "null"
        daily:
          type:
          - string
          - "null"
          description: "`today` or a date, today's or earlier, to play that day's\
            \ challenge."
        challengeId:
          type:
          - string
          - "null"
          format: uuid
          description: "Starts the caller's one attempt at that challenge, or returns\
            \ it. The challenge sets the other options."
    NewNameList:
      type: object
      properties:
        refused:
          type: array
          items:
            type: string
        allowed:
          type:
          - array
          - "null"
          items:
            type: string
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters."
      required:
      - refused
    NewNickname:
      type: object
      properties:
        nickname:
          type: string
      required:
      - nickname
    NewQrCode:
      type: object
      properties:
        link:
          type: string
          pattern: "^(^[!-~]{1,500}$)$"
      required:
      - link
    NewRecoveryCode:
      type: object
      properties:
        recoveryCode:
          type: string
          description: Shown only now.
      required:
      - recoveryCode
    NewReport:
      type: object
      properties:
        playerId:
          type:
          - string
          - "null"
          format: uuid
          description: To report this player's name.
        groupId:
          type:
          - string
          - "null"
          format: uuid
          description: "With `playerId`: to report their nickname in this group of\
            \ the caller's."
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
          description: "To report an uploaded puzzle or, with `wordIndex`, a clue\
            \ of any puzzle."
        wordIndex:
          type:
          - integer
          - "null"
          format: int32
        reason:
          type: string
          description: "What is wrong, in at most 500 characters."
      required:
      - reason
    NewRun:
      type: object
      properties:
        mode:
          description: '`endless` by default. A challenge has its own.'
          oneOf:
          - $ref: "#/components/schemas/RunMode"
          - type: "null"
        layout:
          description: "`no-guess` by default, and always in a daily or a Descent."
          oneOf:
          - $ref: "#/components/schemas/BoardLayout"
          - type: "null"
        daily:
          type:
          - string
          - "null"
          description: "`today` or a date, today's or earlier, to play that day's\
            \ challenge."
        challengeId:
          type:
          - string
          - "null"
          format: uuid
          description: "Starts the caller's one attempt at that challenge, or returns\
            \ it. The challenge sets the other options."
    NewShare:
      type: object
      properties:
        gameId:
          type: string
          format: uuid
      required:
      - gameId
    NotKept:
      type: object
      description: A part of the browser's profile that the account did not take.
      properties:
        field:
          type: string
          description: "Such as `username`, `selectedCategories`, `ageGroup` or `history.grid`."
        value:
          type:
          - string
          - "null"
          description: The name or the category; null where the server has no such
            field.
      required:
      - field
      - value
    Offer:
      type: object
      properties:
        item:
          $ref: "#/components/schemas/Item"
        price:
          type: integer
          format: int32
        bought:
          type: boolean
        available:
          type: boolean
          description: Whether buying it now would succeed.
        refusalCode:
          type:
          - string
          - "null"
          description: "If not, the error code that buying it would give."
      required:
      - available
      - bought
      - item
      - price
      - refusalCode
    PaidHint:
      type: object
      properties:
        wordIndex:
          type: integer
          format: int32
        type:
          $ref: "#/components/schemas/HintType"
        hint:
          type: string
      required:
      - hint
      - type
      - wordIndex
    PasswordChange:
      type: object
      properties:
        currentPassword:
          type: string
        newPassword:
          type: string
      required:
      - currentPassword
      - newPassword
    Pause:
      type: object
      properties:
        timer:
          type:
          - integer
          - "null"
          format: int32
          description: "The seconds on the device's timer when the player paused,\
            \ in case this request arrives late. It takes back at most the time since\
            \ the last move. No rank, achievement or verified point depends on it."
          minimum: 0
    Peek:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        monster:
          type: boolean
      required:
      - col
      - monster
      - row
    Penalty:
      type: object
      properties:
        hint:
          type: boolean
        letters:
          type: boolean
      required:
      - hint
      - letters
    Period:
      type: string
      enum:
      - daily
      - weekly
      - all-time
    Phase:
      type: string
      enum:
      - playing
      - floor-cleared
    PlacedClue:
      type: object
      description: The clue of the word that starts at a square.
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        direction:
          $ref: "#/components/schemas/Direction"
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
      required:
      - clue
      - col
      - direction
      - row
    PlayerChange:
      type: object
      description: Only the fields that are sent change.
      properties:
        displayName:
          type:
          - string
          - "null"
          description: It is not held to the list of names. The player's own nicknames
            in groups go.
        banned:
          type:
          - boolean
          - "null"
        roles:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Role"
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters. The reason\
            \ for a ban is shown to the player."
    PlayerDirectoryOnly:
      type: string
      enum:
      - any
      - banned
      - staff
    PlayersResult:
      type: object
      description: A row of some player's history.
      properties:
        id:
          type: string
          format: uuid
        playerId:
          type: string
          format: uuid
        displayName:
          type: string
        game:
          type: string
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for a result brought over from a browser.
        endReason:
          $ref: "#/components/schemas/EndReason"
        ranked:
          type: boolean
        voided:
          type: boolean
        dailyDate:
          type:
          - string
          - "null"
          format: date
        score:
          type: integer
          format: int64
        points:
          type: integer
          format: int64
          description: "What it pays toward the level, unless it is voided."
        timeSeconds:
          type: integer
          format: int64
        endTime:
          type: string
          format: date-time
        details:
          $ref: "#/components/schemas/HistoryDetails"
      required:
      - dailyDate
      - details
      - displayName
      - endReason
      - endTime
      - game
      - gameId
      - id
      - language
      - mode
      - playerId
      - points
      - ranked
      - score
      - style
      - timeSeconds
      - voided
    PlayersResultPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PlayersResult"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Presence:
      type: object
      properties:
        here:
          type: boolean
          description: False for a player who is closing the page; true by default.
        row:
          type: integer
          format: int32
          maximum: 49
          minimum: 0
        col:
          type: integer
          format: int32
          maximum: 49
          minimum: 0
        direction:
          $ref: "#/components/schemas/Direction"
    PresenceEvent:
      type: object
      properties:
        here:
          type: boolean
          description: False for a player who is closing the page; true by default.
        row:
          type: integer
          format: int32
          maximum: 49
          minimum: 0
        col:
          type: integer
          format: int32
          maximum: 49
          minimum: 0
        direction:
          $ref: "#/components/schemas/Direction"
        version:
          type: integer
          format: int64
          description: "The game's, once this has happened. A `presence` event repeats\
            \ the last one."
        status:
          $ref: "#/components/schemas/Status"
        playerId:
          type: string
          format: uuid
          description: "Who did it. The first event has none, nor has a change that\
            \ no player made."
      required:
      - playerId
      - status
      - version
    Preview:
      type: object
      description: Only with `preview=true`.
      properties:
        rows:
          type: array
          description: "The rows that were read as words, placed or not."
          items:
            $ref: "#/components/schemas/PreviewRow"
        solution:
          type: array
          description: The grid's letters; empty for a block.
          items:
            type: array
            items:
              type: string
      required:
      - rows
      - solution
    PreviewRow:
      type: object
      properties:
        line:
          type: integer
          format: int32
        fields:
          type: array
          description: One a column.
          items:
            type: string
        word:
          type: string
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
        unit:
          type:
          - string
          - "null"
          description: The unit or lesson that the list puts it in.
        chosen:
          type: boolean
          description: "False if `lines`, `unit` or `sample` leaves it out."
      required:
      - chosen
      - clue
      - fields
      - hint
      - line
      - unit
      - word
    Problem:
      type: object
      description: An RFC 9457 problem. Branch on `code`; `detail` names the cause
        for a person.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          format: int32
        detail:
          type: string
        instance:
          type: string
        code:
          type: string
          description: "One of `ErrorCode`, or a newer one."
        requestId:
          type: string
        facts:
          $ref: "#/components/schemas/ProblemFacts"
      required:
      - code
      - detail
      - instance
      - requestId
      - status
      - title
      - type
    ProblemFacts:
      type: object
      description: "What `detail` says, for a client to word in any language. Only\
        \ what applies is sent."
      properties:
        rule:
          type: string
          description: "Which of the code's causes it is, such as `letter-in-place`.\
            \ More may be added."
        field:
          type: string
          description: "The field or parameter at fault, as a path such as `words[0].clue`."
        min:
          type: integer
          format: int32
          description: The least that is needed.
        max:
          type: integer
          format: int32
          description: The most that is allowed.
        actual:
          type: integer
          format: int32
          description: "What there was, to compare with `min` and `max`."
        letter:
          type: string
          description: The letter that a guess in hard mode lacks.
        position:
          type: integer
          format: int32
          description: "That letter's place in the word, from 0."
        row:
          type: integer
          format: int32
          description: "The square at fault, from 0."
        col:
          type: integer
          format: int32
        line:
          type: integer
          format: int32
          description: "The line of a file or word list, from 1."
        skipReason:
          type: string
          description: "Why that line gave no word, as a skipped row's `reason`."
        time:
          type: string
          format: date-time
          description: "When the challenge opens, or when it closed."
        banReason:
          type: string
          description: "Why the player was banned, in the operator's own words."
    Profile:
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type:
          - string
          - "null"
          description: Null until the player chooses one.
        guest:
          type: boolean
          description: True until the player has a password or a sign-in provider.
        hasProgress:
          type: boolean
          description: Whether merging this player into an account would bring anything
            at all.
        hasSignInCode:
          type: boolean
          description: Whether this guest has a code that signs them in on any device.
        displayName:
          type: string
        timeZone:
          type: string
        language:
          type: string
        selectedCategories:
          type: array
          description: Category ids. New crosswords come from these unless a category
            is asked for.
          items:
            type: string
        defaultDifficulty:
          type: string
          enum:
          - easy
          - medium
          - hard
        clientData:
          type: object
          additionalProperties: {}
          description: "Whatever a front end has stored here; `{}` at first."
        hiddenFromBoards:
          type: boolean
          description: "Off the public boards, but on their groups'."
        stats:
          $ref: "#/components/schemas/ProfileStats"
        profileImported:
          type: boolean
        createdAt:
          type: string
          format: date-time
        lastSeenAt:
          type: string
          format: date-time
          description: When the player last signed in or refreshed their tokens.
      required:
      - clientData
      - createdAt
      - defaultDifficulty
      - displayName
      - guest
      - hasProgress
      - hasSignInCode
      - hiddenFromBoards
      - id
      - language
      - lastSeenAt
      - profileImported
      - selectedCategories
      - stats
      - timeZone
      - username
    ProfileChange:
      type: object
      description: Fields that are left out or null stay as they are.
      properties:
        displayName:
          type:
          - string
          - "null"
        timeZone:
          type:
          - string
          - "null"
        language:
          type:
          - string
          - "null"
        selectedCategories:
          type:
          - array
          - "null"
          description: Category ids or names.
          items:
            type: string
          maxItems: 200
        defaultDifficulty:
          type:
          - string
          - "null"
          enum:
          - easy
          - medium
          - hard
          - null
        clientData:
          type:
          - object
          - "null"
          additionalProperties: {}
          description: "Any JSON object up to 8 KB, for a front end's own use. It\
            \ replaces the stored one."
        hiddenFromBoards:
          type:
          - boolean
          - "null"
          description: "Takes the player off the public boards, and leaves them on\
            \ their groups'."
    ProfileStats:
      type: object
      properties:
        points:
          type: integer
          format: int64
        verifiedPoints:
          type: integer
          format: int64
          description: "The board points of each day's first ten ranked solves, which\
            \ are part of `points`."
        level:
          type: integer
          format: int32
        levelTitle:
          $ref: "#/components/schemas/LevelTitle"
        totalSolved:
          type: integer
          format: int32
        averageTime:
          type: integer
          format: int64
          description: Seconds a crossword; 0 before the first.
        perfectGames:
          type: integer
          format: int32
        mini:
          $ref: "#/components/schemas/MiniFigures"
          description: Minis are not in the three figures above.
        streak:
          type: integer
          format: int32
        maxStreak:
          type: integer
          format: int32
        lastPlayed:
          type:
          - string
          - "null"
          format: date
        streakMilestones:
          type: array
          description: Every milestone that the player has ever reached.
          items:
            type: integer
            format: int32
        streakMilestone:
          type:
          - integer
          - "null"
          format: int32
          description: The highest of them.
        nextStreakMilestone:
          type:
          - integer
          - "null"
          format: int32
      required:
      - averageTime
      - lastPlayed
      - level
      - levelTitle
      - maxStreak
      - mini
      - nextStreakMilestone
      - perfectGames
      - points
      - streak
      - streakMilestone
      - streakMilestones
      - totalSolved
      - verifiedPoints
    Progress:
      type: object
      description: The profile after a move that changed it.
      properties:
        streak:
          type: integer
          format: int32
        newMilestone:
          type:
          - integer
          - "null"
          format: int32
          description: "7, 30, 100 or 365, the one time that the player reaches it."
        level:
          type: integer
          format: int32
        leveledUp:
          type: boolean
        newAchievements:
          type: array
          description: Those that this move has earned.
          items:
            $ref: "#/components/schemas/Achievement"
      required:
      - level
      - leveledUp
      - newAchievements
      - newMilestone
      - streak
    Proof:
      type: object
      properties:
        safe:
          $ref: "#/components/schemas/Tile"
        reasoning:
          $ref: "#/components/schemas/ProofReasoning"
        numbers:
          type: array
          items:
            $ref: "#/components/schemas/Tile"
        monsters:
          type: array
          items:
            $ref: "#/components/schemas/Tile"
      required:
      - monsters
      - numbers
      - reasoning
      - safe
    ProofReasoning:
      type: string
      enum:
      - peeked
      - one-number
      - two-numbers
      - monster-count
    ProofWord:
      type: object
      properties:
        label:
          type: string
        direction:
          $ref: "#/components/schemas/Direction"
        answer:
          type: string
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
      required:
      - answer
      - clue
      - direction
      - hint
      - label
    Pupil:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        nickname:
          type: string
        signInCode:
          type: string
          description: "Shown only once. Case, spaces and dashes do not matter."
      required:
      - nickname
      - playerId
      - signInCode
    PupilPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Pupil"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Purchase:
      type: object
      properties:
        item:
          $ref: "#/components/schemas/Item"
      required:
      - item
    PuzzleProof:
      type: object
      description: "A puzzle with its answers, for the staff to read."
      properties:
        id:
          type: string
          format: uuid
        title:
          type:
          - string
          - "null"
        author:
          type:
          - string
          - "null"
        notes:
          type:
          - string
          - "null"
        language:
          type: string
        solution:
          type: array
          description: The rows of the grid; an empty string where there is no square.
          items:
            type: array
            items:
              type: string
        words:
          type: array
          items:
            $ref: "#/components/schemas/ProofWord"
      required:
      - author
      - id
      - language
      - notes
      - solution
      - title
      - words
    QrCode:
      type: object
      properties:
        rows:
          type: array
          description: '`#` is dark and `.` light. Draw a light margin of four modules
            around them.'
          items:
            type: string
      required:
      - rows
    Reading:
      type: object
      description: "How a file was read. Where a guess was wrong, send the parameter\
        \ of the same name."
      properties:
        encoding:
          type: string
          description: Of a text file.
        delimiter:
          type: string
          description: Of a text file.
        sheet:
          type: string
          description: Of a workbook.
        sheets:
          type: array
          description: All the visible sheets of a workbook.
          items:
            type: string
        header:
          type: integer
          format: int32
          description: "The header's line, or 0 for none."
        columns:
          type: array
          description: "The columns of the word, the clue and any hint, counted from\
            \ 1."
          items:
            type: integer
            format: int32
        unsure:
          type: array
          description: "The weak guesses, which the maker should check."
          items:
            $ref: "#/components/schemas/ReadingPart"
      required:
      - columns
      - header
      - unsure
    ReadingPart:
      type: string
      enum:
      - encoding
      - delimiter
      - header
      - columns
    RecoveredAccount:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        accessToken:
          type: string
          description: "Send it as `Authorization: Bearer`."
        refreshToken:
          type: string
          description: "Exchange it at `/auth/refresh`. Keep it: a guest with no sign-in\
            \ code has no other way back in."
        expiresIn:
          type: integer
          format: int64
          description: Seconds until the access token expires.
        guest:
          type: boolean
          description: "Whether the player is a guest, who has no password or provider."
        recoveryCode:
          type: string
          description: "Shown only now. It resets the password once, without e-mail."
        removed:
          $ref: "#/components/schemas/RemovedWaysIn"
      required:
      - accessToken
      - expiresIn
      - guest
      - playerId
      - recoveryCode
      - refreshToken
      - removed
    Recovery:
      type: object
      properties:
        username:
          type: string
        recoveryCode:
          type: string
        newPassword:
          type: string
        deviceToken:
          type:
          - string
          - "null"
          description: "A random secret that the client makes once and keeps, such\
            \ as a UUID. Other people's wrong guesses do not lock out a device that\
            \ has signed in with it before. Left out, a cookie does the same job."
          maxLength: 200
          minLength: 20
      required:
      - newPassword
      - recoveryCode
      - username
    Registration:
      type: object
      properties:
        username:
          type: string
        password:
          type: string
        timeZone:
          type:
          - string
          - "null"
          description: For a new player; a guest keeps theirs.
        language:
          type:
          - string
          - "null"
          description: For a new player; a guest keeps theirs.
        deviceToken:
          type:
          - string
          - "null"
          description: "A random secret that the client makes once and keeps, such\
            \ as a UUID. Other people's wrong guesses do not lock out a device that\
            \ has signed in with it before. Left out, a cookie does the same job."
          maxLength: 200
          minLength: 20
      required:
      - password
      - username
    RemainingWaysIn:
      type: object
      description: What opens the account besides the new password. Show it to the
        player.
      properties:
        identities:
          type: array
          description: The providers that are still linked.
          items:
            $ref: "#/components/schemas/Identity"
        hasRecoveryCode:
          type: boolean
          description: "Whether there is a recovery code, which anyone with the old\
            \ password could have replaced."
      required:
      - hasRecoveryCode
      - identities
    RemovedWaysIn:
      type: object
      description: What the recovery took away. Only the new password and the new
        code open the account now.
      properties:
        identities:
          type: array
          description: The providers that were unlinked.
          items:
            $ref: "#/components/schemas/Identity"
        knownDevices:
          type: integer
          format: int32
          description: How many other devices were forgotten.
        signIns:
          type: integer
          format: int32
          description: How many sign-ins were ended.
      required:
      - identities
      - knownDevices
      - signIns
    Report:
      type: object
      description: "A report, with what was reported as it stood then."
      properties:
        id:
          type: string
          format: uuid
        kind:
          $ref: "#/components/schemas/ReportKind"
        reporterId:
          type: string
          format: uuid
        playerId:
          type:
          - string
          - "null"
          format: uuid
          description: Whose name it is.
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
        wordIndex:
          type:
          - integer
          - "null"
          format: int32
        language:
          type:
          - string
          - "null"
        answer:
          type:
          - string
          - "null"
          description: The reported clue's.
        text:
          type:
          - string
          - "null"
          description: "The name, the puzzle's title or the clue."
        hint:
          type:
          - string
          - "null"
        fromBank:
          type: boolean
          description: "The clue is from a bank or lexicon, and so can be corrected."
        reason:
          type: string
        createdAt:
          type: string
          format: date-time
        closedAt:
          type:
          - string
          - "null"
          format: date-time
          description: Null while it is open.
      required:
      - answer
      - closedAt
      - createdAt
      - crosswordId
      - fromBank
      - hint
      - id
      - kind
      - language
      - playerId
      - reason
      - reporterId
      - text
      - wordIndex
    ReportKind:
      type: string
      enum:
      - name
      - puzzle
      - clue
      x-enum-varnames:
      - nameValue
      - puzzle
      - clue
    ReportPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Report"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    ReportReceipt:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          $ref: "#/components/schemas/ReportKind"
        playerId:
          type:
          - string
          - "null"
          format: uuid
        crosswordId:
          type:
          - string
          - "null"
          format: uuid
        wordIndex:
          type:
          - integer
          - "null"
          format: int32
        reason:
          type: string
        createdAt:
          type: string
          format: date-time
        closedAt:
          type:
          - string
          - "null"
          format: date-time
      required:
      - closedAt
      - createdAt
      - crosswordId
      - id
      - kind
      - playerId
      - reason
      - wordIndex
    ResultsColumn:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          $ref: "#/components/schemas/GameName"
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        title:
          type:
          - string
          - "null"
        createdAt:
          type: string
          format: date-time
      required:
      - createdAt
      - game
      - id
      - language
      - mode
      - style
      - title
    ResultsMove:
      type: object
      properties:
        fromPlayerId:
          type: string
          format: uuid
        toPlayerId:
          type: string
          format: uuid
      required:
      - fromPlayerId
      - toPlayerId
    ResumedSignIn:
      type: object
      properties:
        tokens:
          description: "Null if there is no cookie, or its sign-in has ended."
          oneOf:
          - $ref: "#/components/schemas/Tokens"
          - type: "null"
        waitingGuests:
          type: array
          description: "The guests who played in this browser until another player\
            \ took their place. Offer to merge each, and send the refresh token of\
            \ one who is not wanted to `/auth/logout`."
          items:
            $ref: "#/components/schemas/Tokens"
        moreGuests:
          type: boolean
          description: "Whether a banned guest was left out. Ask again later, in case\
            \ the ban is lifted."
      required:
      - moreGuests
      - tokens
      - waitingGuests
    Role:
      type: string
      enum:
      - operator
      - editor
    Roster:
      type: object
      properties:
        nicknames:
          type: array
          items:
            type: string
          maxItems: 100
          minItems: 1
      required:
      - nicknames
    Run:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          format: int64
          description: "Rises with each move. In quotes, it is the ETag."
        status:
          $ref: "#/components/schemas/Status"
        endReason:
          oneOf:
          - $ref: "#/components/schemas/EndReason"
          - type: "null"
        ranked:
          type: boolean
          description: Whether the result goes on the leaderboards.
        voided:
          type: boolean
          description: An operator has voided its result.
        setAside:
          type: boolean
          description: "It was ended for another attempt to take its place, and so\
            \ never shows its answers."
        dailyDate:
          type:
          - string
          - "null"
          format: date
        challengeId:
          type: string
          format: uuid
          description: In an attempt at a challenge.
        answersAt:
          type: string
          format: date-time
          description: "In a challenge that keeps its answers back: when an ended\
            \ game will show them."
        startTime:
          type: string
          format: date-time
        endTime:
          type:
          - string
          - "null"
          format: date-time
        mode:
          $ref: "#/components/schemas/RunMode"
        layout:
          $ref: "#/components/schemas/BoardLayout"
        phase:
          $ref: "#/components/schemas/Phase"
        floorNumber:
          type: integer
          format: int32
        floorsCleared:
          type: integer
          format: int32
        lastFloor:
          type:
          - integer
          - "null"
          format: int32
          description: The floor whose clearing wins the run. Null in an endless run.
        floor:
          $ref: "#/components/schemas/Floor"
        lives:
          type: integer
          format: int32
        maxLives:
          type: integer
          format: int32
        shields:
          type: integer
          format: int32
        gold:
          type: integer
          format: int32
        goldEarned:
          type: integer
          format: int32
          description: "All gold found, spent or not."
        buffs:
          $ref: "#/components/schemas/Buffs"
        runes:
          type: array
          items:
            $ref: "#/components/schemas/HeldRune"
        shop:
          type: array
          description: Empty except between floors.
          items:
            $ref: "#/components/schemas/Offer"
        runeShop:
          description: Null except between the floors of a Descent.
          oneOf:
          - $ref: "#/components/schemas/RuneShop"
          - type: "null"
        floorCleared:
          description: What the floor paid and cost. Null except between floors.
          oneOf:
          - $ref: "#/components/schemas/FloorCleared"
          - type: "null"
        peeked:
          type: array
          items:
            $ref: "#/components/schemas/Peek"
        finalFlags:
          type: array
          description: "Where the flags stood, once the floor or run is over and `board`\
            \ may no longer show them."
          items:
            $ref: "#/components/schemas/Tile"
        board:
          type: array
          description: "One string a row: `#` hidden, `F` flag, `0` to `8`, `M` a\
            \ monster that was hit, `m` a monster shown because the floor or run is\
            \ over."
          items:
            type: string
        shareText:
          type:
          - string
          - "null"
          description: "Once the game has ended: the result as text that gives no\
            \ answer away."
        standing:
          oneOf:
          - $ref: "#/components/schemas/Standing"
          - type: "null"
      required:
      - board
      - buffs
      - dailyDate
      - endReason
      - endTime
      - finalFlags
      - floor
      - floorCleared
      - floorNumber
      - floorsCleared
      - gold
      - goldEarned
      - id
      - lastFloor
      - layout
      - lives
      - maxLives
      - mode
      - peeked
      - phase
      - ranked
      - runeShop
      - runes
      - setAside
      - shareText
      - shields
      - shop
      - standing
      - startTime
      - status
      - version
      - voided
    RunDetails:
      type: object
      properties:
        gold:
          type: integer
          format: int32
          description: "All gold earned, spent or not."
        layout:
          $ref: "#/components/schemas/BoardLayout"
        won:
          type: boolean
          description: "In a Descent: whether the last floor was cleared."
        hits:
          type: integer
          format: int32
          description: "In a Descent: the monsters hit, shielded or not."
        timeSeconds:
          type: integer
          format: int64
          description: "In a Descent: the time that it ranks by."
      required:
      - gold
      - layout
    RunFigures:
      type: object
      properties:
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
        deepestFloor:
          type: integer
          format: int32
        bestGold:
          type: integer
          format: int32
        totalGold:
          type: integer
          format: int64
        won:
          type: integer
          format: int64
        fastestWinSeconds:
          type:
          - integer
          - "null"
          format: int64
      required:
      - best
      - bestGold
      - deepestFloor
      - fastestWinSeconds
      - played
      - totalGold
      - won
    RunHistoryItem:
      type: object
      properties:
        id:
          type: string
          format: uuid
        game:
          type: string
          enum:
          - run
        language:
          type:
          - string
          - "null"
          description: "Null for a game that has no words, and for a result brought\
            \ over from a browser."
        style:
          type:
          - string
          - "null"
          description: "For a crossword: `themed` or `mini`."
        mode:
          type:
          - string
          - "null"
          description: "For a run: `endless` or `descent`."
        gameId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for a result brought over from a browser.
        endReason:
          $ref: "#/components/schemas/EndReason"
        ranked:
          type: boolean
        voided:
          type: boolean
          description: An operator has voided it. It counts in no figure but the streak.
        voidReason:
          type:
          - string
          - "null"
          description: The reason that the operator gave for voiding it.
        dailyDate:
          type:
          - string
          - "null"
          format: date
        score:
          type: integer
          format: int64
          description: "The crossword's score, the floors cleared or the hurdle total."
        timeSeconds:
          type: integer
          format: int64
        date:
          type: string
          format: date
          description: The player's local date that it counts for.
        endTime:
          type: string
          format: date-time
        details:
          $ref: "#/components/schemas/RunDetails"
      required:
      - dailyDate
      - date
      - details
      - endReason
      - endTime
      - game
      - gameId
      - id
      - language
      - mode
      - ranked
      - score
      - style
      - timeSeconds
      - voidReason
      - voided
    RunMode:
      type: string
      enum:
      - endless
      - descent
    RunMoveReply:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Run"
        floorCleared:
          $ref: "#/components/schemas/FloorCleared"
          description: When this move cleared the floor.
        peek:
          $ref: "#/components/schemas/Peek"
          description: When this move was a peek.
        proof:
          $ref: "#/components/schemas/Proof"
          description: "When this move hit a monster in a Descent: a tile that was\
            \ provably safe before it."
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - game
    RunMoved:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Run"
        progress:
          $ref: "#/components/schemas/Progress"
      required:
      - game
    RunPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Run"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    RunStats:
      type: object
      properties:
        played:
          type: integer
          format: int64
        best:
          type: integer
          format: int64
          description: The most floors cleared in one run.
        deepestFloor:
          type: integer
          format: int32
          description: The deepest floor entered.
        bestGold:
          type: integer
          format: int32
          description: The most gold earned in one run.
        totalGold:
          type: integer
          format: int64
        endless:
          $ref: "#/components/schemas/RunFigures"
        descent:
          $ref: "#/components/schemas/RunFigures"
      required:
      - best
      - bestGold
      - deepestFloor
      - descent
      - endless
      - played
      - totalGold
    Rune:
      type: string
      enum:
      - compass
      - lantern
      - scribe
      - dawn
      - ward
      - mending
      - stoneskin
      - ransom
      - insurance
      - bounty
      - hoard
      - phoenix
    RuneOffer:
      type: object
      properties:
        rune:
          $ref: "#/components/schemas/Rune"
        school:
          $ref: "#/components/schemas/RuneSchool"
        amount:
          type: integer
          format: int32
          description: The figure in the rune's description.
        price:
          type: integer
          format: int32
        refusalCode:
          type:
          - string
          - "null"
          description: "The error code that buying it would give, even in place of\
            \ a held rune."
      required:
      - amount
      - price
      - refusalCode
      - rune
      - school
    RunePurchase:
      type: object
      properties:
        rune:
          $ref: "#/components/schemas/Rune"
        replace:
          description: "The held rune to give up, which is needed once every slot\
            \ is full."
          oneOf:
          - $ref: "#/components/schemas/Rune"
          - type: "null"
      required:
      - rune
    RuneSchool:
      type: string
      enum:
      - sight
      - defence
      - gold
    RuneShop:
      type: object
      properties:
        offers:
          type: array
          items:
            $ref: "#/components/schemas/RuneOffer"
        rerollPrice:
          type: integer
          format: int32
        slots:
          type: integer
          format: int32
          description: How many runes a player may hold.
      required:
      - offers
      - rerollPrice
      - slots
    SavedCrossword:
      type: object
      properties:
        id:
          type:
          - string
          - "null"
        grid:
          type: array
          description: "The answers, row by row; an empty string or null is a block."
          items:
            type: array
            items:
              type:
              - string
              - "null"
        words:
          type: array
          description: Their order gives the word indexes.
          items:
            $ref: "#/components/schemas/SavedWord"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        category:
          type:
          - string
          - "null"
      required:
      - grid
      - words
    SavedGame:
      type: object
      description: The value of `umnyaut_current_game_state`. An exported BrowserSave
        is one too.
      properties:
        crosswordData:
          $ref: "#/components/schemas/SavedCrossword"
        userGrid:
          type:
          - array
          - "null"
          items:
            type: array
            items:
              type:
              - string
              - "null"
        timer:
          type:
          - number
          - "null"
          format: double
          description: Seconds played.
        wordPenalties:
          type:
          - array
          - "null"
          items:
            type: array
            items:
              type: object
            maxItems: 2
            minItems: 2
            prefixItems:
            - type: integer
              format: int32
            - $ref: "#/components/schemas/Penalty"
        savedAt:
          type:
          - string
          - "null"
      required:
      - crosswordData
    SavedProfile:
      type: object
      description: The value of `umnyaut_profile`.
      properties:
        username:
          type:
          - string
          - "null"
        selectedCategories:
          type:
          - array
          - "null"
          items:
            type: string
        categories:
          type:
          - array
          - "null"
          description: Read when there is no `selectedCategories`.
          items:
            type: string
        defaultDifficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        stats:
          $ref: "#/components/schemas/SavedStats"
        history:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/SavedSolve"
        solvedCrosswordIds:
          type:
          - array
          - "null"
          items:
            type: string
        themeProgress:
          type:
          - object
          - "null"
          additionalProperties:
            $ref: "#/components/schemas/SavedTheme"
          description: By category.
      required:
      - stats
    SavedSolve:
      type: object
      properties:
        date:
          type: string
          description: A date or an instant.
        score:
          type:
          - integer
          - "null"
          format: int32
        timeSeconds:
          type:
          - number
          - "null"
          format: double
        crosswordId:
          type:
          - string
          - "null"
        title:
          type:
          - string
          - "null"
        category:
          type:
          - string
          - "null"
        difficulty:
          oneOf:
          - $ref: "#/components/schemas/Difficulty"
          - type: "null"
        wordsSolved:
          type:
          - integer
          - "null"
          format: int32
        hintsUsed:
          type:
          - integer
          - "null"
          format: int32
        lettersRevealed:
          type:
          - integer
          - "null"
          format: int32
        wordsWithoutHints:
          type:
          - integer
          - "null"
          format: int32
      required:
      - date
    SavedStats:
      type: object
      properties:
        points:
          type: integer
          format: int32
        totalSolved:
          type:
          - integer
          - "null"
          format: int32
        perfectGames:
          type:
          - integer
          - "null"
          format: int32
        averageTime:
          type:
          - number
          - "null"
          format: double
        streak:
          type:
          - integer
          - "null"
          format: int32
        maxStreak:
          type:
          - integer
          - "null"
          format: int32
        streakMilestones:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
        lastPlayed:
          type:
          - string
          - "null"
          description: A date or an instant.
      required:
      - points
    SavedTheme:
      type: object
      properties:
        completedWords:
          type:
          - array
          - "null"
          items:
            type: string
    SavedWord:
      type: object
      properties:
        word:
          type: string
        clue:
          type: string
        hint:
          type:
          - string
          - "null"
        startRow:
          type: integer
          format: int32
        startCol:
          type: integer
          format: int32
        direction:
          type: string
          enum:
          - horizontal
          - vertical
          - across
          - down
        length:
          type:
          - integer
          - "null"
          format: int32
      required:
      - clue
      - direction
      - startCol
      - startRow
      - word
    Share:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
          description: A page with Open Graph tags. Its picture is at `/picture.png`
            under it.
        game:
          type: string
        gameId:
          type: string
          format: uuid
        createdAt:
          type: string
          format: date-time
      required:
      - createdAt
      - game
      - gameId
      - id
      - url
    SharePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Share"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    ShortResult:
      type: object
      properties:
        status:
          $ref: "#/components/schemas/DailyStateStage"
        rank:
          type:
          - integer
          - "null"
          format: int32
        score:
          type:
          - integer
          - "null"
          format: int64
        timeSeconds:
          type:
          - integer
          - "null"
          format: int64
        knewAnswers:
          type: boolean
        late:
          type: boolean
        voided:
          type: boolean
        earlier:
          oneOf:
          - $ref: "#/components/schemas/EarlierResult"
          - type: "null"
      required:
      - earlier
      - knewAnswers
      - late
      - rank
      - score
      - status
      - timeSeconds
      - voided
    SignInCode:
      type: object
      properties:
        signInCode:
          type: string
          description: "Shown only once. Case, spaces and dashes do not matter."
      required:
      - signInCode
    SignInProvider:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: For its button.
        issuer:
          type: string
      required:
      - id
      - issuer
      - name
    SignInProviderPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SignInProvider"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    SkippedRow:
      type: object
      description: A row that is not on the grid.
      properties:
        line:
          type: integer
          format: int32
          description: "In the file, or in `words`, counted from 1."
        text:
          type: string
          description: The row's first 200 characters.
        word:
          type:
          - string
          - "null"
          description: "The word that is left out, in capitals. Null for a title,\
            \ a header, a comment or a row with no word."
        reason:
          $ref: "#/components/schemas/SkippedRowCause"
        detail:
          type: string
          description: "The cause, in English."
      required:
      - detail
      - line
      - reason
      - text
      - word
    SkippedRowCause:
      type: string
      enum:
      - title
      - header
      - comment
      - no-word
      - no-clue
      - not-a-word
      - clue-too-long
      - extra-fields
      - unreadable
      - too-long
      - duplicate
      - no-shared-letter
      - no-room
    SlotAtFault:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        direction:
          $ref: "#/components/schemas/Direction"
      required:
      - col
      - direction
      - row
    SlotToFill:
      type: object
      properties:
        grid:
          type: array
          description: "A string for each of 3 to 21 rows: `#` is a block, `.` an\
            \ empty square, and a letter is kept."
          items:
            type: string
          maxItems: 21
          minItems: 3
        language:
          type:
          - string
          - "null"
          description: "By default `ru` for a grid or words in Cyrillic, and otherwise\
            \ `en`."
        words:
          type:
          - array
          - "null"
          description: "The maker's own words, which come first."
          items:
            type: string
          maxItems: 1000
        exclude:
          type:
          - array
          - "null"
          description: Words to leave out.
          items:
            type: string
          maxItems: 1000
        minScore:
          type:
          - integer
          - "null"
          format: int32
          description: Leaves out listed words that score less; everyday words score
            50 or more.
          maximum: 100
          minimum: 0
        row:
          type: integer
          format: int32
          description: "With `col`, any square of the slot."
        col:
          type: integer
          format: int32
        direction:
          $ref: "#/components/schemas/Direction"
      required:
      - col
      - direction
      - grid
      - row
    SolveTimes:
      type: object
      properties:
        difficulty:
          $ref: "#/components/schemas/Difficulty"
        solved:
          type: integer
          format: int64
        bestSeconds:
          type: integer
          format: int64
        averageSeconds:
          type: integer
          format: int64
      required:
      - averageSeconds
      - bestSeconds
      - difficulty
      - solved
    StaffView:
      type: object
      properties:
        playerId:
          type:
          - string
          - "null"
          format: uuid
          description: Null for the admin token.
        roles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        playersClient:
          type: boolean
          description: Whether this server serves the players' client.
        backups:
          type: boolean
          description: "Whether it runs on the embedded database, and so gives backups."
      required:
      - backups
      - playerId
      - playersClient
      - roles
    Standing:
      type: object
      description: "Once a ranked game or an attempt at a challenge has ended: what\
        \ its table shows."
      properties:
        score:
          type: integer
          format: int64
        timeSeconds:
          type: integer
          format: int64
          description: "Pauses count. In a challenge, a gap between two moves counts\
            \ for ten minutes at most."
      required:
      - score
      - timeSeconds
    Statistics:
      type: object
      properties:
        crossword:
          $ref: "#/components/schemas/CrosswordStats"
        hurdle:
          $ref: "#/components/schemas/HurdleStats"
        run:
          $ref: "#/components/schemas/RunStats"
        daysPlayed:
          type: array
          items:
            type: string
            format: date
            oneOf:
            - type: string
      required:
      - crossword
      - daysPlayed
      - hurdle
      - run
    Status:
      type: string
      enum:
      - active
      - ended
    StringPage:
      type: object
      properties:
        items:
          type: array
          items:
            type: string
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Style:
      type: string
      enum:
      - themed
      - mini
    Suggestion:
      type: object
      properties:
        word:
          type: string
        score:
          type: integer
          format: int32
          description: From 1 to 100; 0 for a full slot's word that the list lacks.
        deadEnd:
          type: boolean
          description: Whether it leaves a crossing slot with no word.
        clues:
          type: array
          description: The clues that the Mini's lexicon and the clue banks have for
            it.
          items:
            type: string
      required:
      - clues
      - deadEnd
      - score
      - word
    SuggestionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Suggestion"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    ThemeProgress:
      type: object
      properties:
        category:
          type: string
        name:
          type: string
        language:
          type: string
        wordCount:
          type:
          - integer
          - "null"
          format: int32
          description: The size of the bank; null for a browser's category that has
            none here.
        solvedCount:
          type: integer
          format: int32
          description: "Distinct words solved, those brought over from a browser included."
        completedWords:
          type: array
          items:
            type: string
      required:
      - category
      - completedWords
      - language
      - name
      - solvedCount
      - wordCount
    ThemeProgressPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ThemeProgress"
        nextCursor:
          type:
          - string
          - "null"
          description: Pass it as `cursor` for the next page; null on the last.
      required:
      - items
      - nextCursor
    Tile:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
      required:
      - col
      - row
    TileMove:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Action"
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
      required:
      - action
      - col
      - row
    TimeBar:
      type: object
      properties:
        fromSeconds:
          type: integer
          format: int64
          description: The bar reaches to the next bar's start. The last bar has no
            end.
        solved:
          type: integer
          format: int64
      required:
      - fromSeconds
      - solved
    Today:
      type: object
      properties:
        date:
          type: string
          format: date
        nextAt:
          type: string
          format: date-time
          description: When the player's next day begins.
        dailies:
          type: array
          items:
            $ref: "#/components/schemas/DailyState"
      required:
      - dailies
      - date
      - nextAt
    Tokens:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        accessToken:
          type: string
          description: "Send it as `Authorization: Bearer`."
        refreshToken:
          type: string
          description: "Exchange it at `/auth/refresh`. Keep it: a guest with no sign-in\
            \ code has no other way back in."
        expiresIn:
          type: integer
          format: int64
          description: Seconds until the access token expires.
        guest:
          type: boolean
          description: "Whether the player is a guest, who has no password or provider."
      required:
      - accessToken
      - expiresIn
      - guest
      - playerId
      - refreshToken
    TokensWithRecoveryCode:
      type: object
      properties:
        playerId:
          type: string
          format: uuid
        accessToken:
          type: string
          description: "Send it as `Authorization: Bearer`."
        refreshToken:
          type: string
          description: "Exchange it at `/auth/refresh`. Keep it: a guest with no sign-in\
            \ code has no other way back in."
        expiresIn:
          type: integer
          format: int64
          description: Seconds until the access token expires.
        guest:
          type: boolean
          description: "Whether the player is a guest, who has no password or provider."
        recoveryCode:
          type: string
          description: "Shown only now. It resets the password once, without e-mail."
      required:
      - accessToken
      - expiresIn
      - guest
      - playerId
      - recoveryCode
      - refreshToken
    TouchedCell:
      type: object
      properties:
        row:
          type: integer
          format: int32
        col:
          type: integer
          format: int32
        value:
          type: string
          description: Empty for a blank.
        pencil:
          type: boolean
          description: "True for a tentative letter, which solves nothing."
        wrong:
          type: boolean
          description: "True from a check that found this letter wrong, until it changes."
        revealed:
          type: boolean
          description: "True for a letter that was revealed, and is locked."
      required:
      - col
      - row
      - value
    Transition:
      type: object
      properties:
        completedHurdle:
          $ref: "#/components/schemas/CompletedHurdle"
        nextHurdleNumber:
          type: integer
          format: int32
        shouldContinue:
          type: boolean
        animationData:
          $ref: "#/components/schemas/AnimationData"
      required:
      - animationData
      - completedHurdle
      - nextHurdleNumber
      - shouldContinue
    Usage:
      type: object
      properties:
        players:
          type: integer
          format: int64
          description: "All that there are now, guests included."
        registeredPlayers:
          type: integer
          format: int64
        days:
          type: array
          description: "Oldest first, up to today in UTC."
          items:
            $ref: "#/components/schemas/UsageDay"
      required:
      - days
      - players
      - registeredPlayers
    UsageDay:
      type: object
      properties:
        date:
          type: string
          format: date
        activePlayers:
          type: integer
          format: int64
          description: "Those for whom this date, in their own zone, counts as a day\
            \ played."
        newPlayers:
          type: integer
          format: int64
          description: "By the date in UTC, guests included."
        games:
          type: object
          additionalProperties:
            type: integer
            format: int64
          description: "Results by kind, such as `run/endless`, `hurdle/en` or `crossword/mini`."
      required:
      - activePlayers
      - date
      - games
      - newPlayers
    Vocabulary:
      type: string
      enum:
      - common
      - all
    WaysIn:
      type: object
      properties:
        items:
          type: array
          description: "All of them: there is at most one a provider."
          items:
            $ref: "#/components/schemas/Identity"
        hasPassword:
          type: boolean
          description: "False for a guest, and for a player who has only signed in\
            \ through providers."
      required:
      - hasPassword
      - items
    Why:
      type: object
      properties:
        reason:
          type:
          - string
          - "null"
          description: "Why, for the audit log. At most 500 characters."
    Word:
      type: object
      properties:
        index:
          type: integer
          format: int32
        number:
          type: integer
          format: int32
        label:
          type: string
          description: "What to print before the clue, and what other clues call the\
            \ word: its number, or the file's own label."
        direction:
          $ref: "#/components/schemas/Direction"
        startRow:
          type: integer
          format: int32
        startCol:
          type: integer
          format: int32
        length:
          type: integer
          format: int32
          description: In cells.
        clue:
          type:
          - string
          - "null"
          description: "Null while the game is paused, or the puzzle can still be\
            \ played ranked."
        emphasis:
          type: array
          description: "The parts of `clue` in italics or bold, in order, as UTF-16\
            \ offsets; `end` is exclusive."
          items:
            $ref: "#/components/schemas/Emphasis"
        hasHint:
          type: boolean
          description: Whether there is a text hint to buy.
        linkedTo:
          type: integer
          format: int32
          description: "On a later part of a linked clue: the index of the first part."
      required:
      - clue
      - direction
      - hasHint
      - index
      - label
      - length
      - number
      - startCol
      - startRow
    WordCorrection:
      type: object
      properties:
        index:
          type: integer
          format: int32
        clue:
          type:
          - string
          - "null"
        hint:
          type:
          - string
          - "null"
          description: An empty one removes the hint.
      required:
      - index
    WordFigures:
      type: object
      properties:
        index:
          type: integer
          format: int32
        number:
          type: integer
          format: int32
        direction:
          $ref: "#/components/schemas/Direction"
        clue:
          type:
          - string
          - "null"
          description: "Of a generated puzzle, it is null while the answer is."
        answer:
          type:
          - string
          - "null"
          description: "Null while the owner could still gain by it, here or on the\
            \ puzzle that was copied."
        solved:
          type: integer
          format: int32
          description: An attempt without `confirmWords` counts once it has ended.
        hinted:
          type: integer
          format: int32
          description: "How many took a hint, a check or a revealed letter."
      required:
      - answer
      - clue
      - direction
      - hinted
      - index
      - number
      - solved
    WordPenalty:
      type: array
      items:
        type: object
      maxItems: 2
      minItems: 2
      prefixItems:
      - type: integer
        format: int32
      - $ref: "#/components/schemas/Penalty"
    Wording:
      type: object
      description: A text in English and in Russian.
      properties:
        en:
          type: string
        ru:
          type: string
      required:
      - en
      - ru
  responses:
    conflict:
      description: "- `conflict`: Another request got in the way; nothing changed,\
        \ so send it again."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - conflict
          example:
            type: urn:gridhall:problem:conflict
            title: "Another request got in the way; nothing changed, so send it again"
            status: 409
            detail: <the cause>
            instance: <the path>
            code: conflict
            requestId: <requestId>
    conflict-or-game-ended:
      description: |-
        - `conflict`: Another request got in the way; nothing changed, so send it again.
        - `game-ended`: The game is over.
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - conflict
                - game-ended
          example:
            type: urn:gridhall:problem:game-ended
            title: The game is over
            status: 409
            detail: <the cause>
            instance: <the path>
            code: game-ended
            requestId: <requestId>
    database-unavailable:
      description: "- `database-unavailable`: The database is away; retry with the\
        \ same Idempotency-Key."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - database-unavailable
          example:
            type: urn:gridhall:problem:database-unavailable
            title: The database is away; retry with the same Idempotency-Key
            status: 503
            detail: <the cause>
            instance: <the path>
            code: database-unavailable
            requestId: <requestId>
    forbidden:
      description: "- `forbidden`: The caller may not do this."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - forbidden
          example:
            type: urn:gridhall:problem:forbidden
            title: The caller may not do this
            status: 403
            detail: <the cause>
            instance: <the path>
            code: forbidden
            requestId: <requestId>
    idempotency-key-reused:
      description: "- `idempotency-key-reused`: This Idempotency-Key was used for\
        \ a different request."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - idempotency-key-reused
          example:
            type: urn:gridhall:problem:idempotency-key-reused
            title: This Idempotency-Key was used for a different request
            status: 422
            detail: <the cause>
            instance: <the path>
            code: idempotency-key-reused
            requestId: <requestId>
    internal-error:
      description: "- `internal-error`: A fault in the server; its log has the request\
        \ id."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - internal-error
          example:
            type: urn:gridhall:problem:internal-error
            title: A fault in the server; its log has the request id
            status: 500
            detail: <the cause>
            instance: <the path>
            code: internal-error
            requestId: <requestId>
    malformed-request:
      description: "- `malformed-request`: The body or a parameter cannot be read,\
        \ or has the wrong type."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - malformed-request
          example:
            type: urn:gridhall:problem:malformed-request
            title: "The body or a parameter cannot be read, or has the wrong type"
            status: 400
            detail: <the cause>
            instance: <the path>
            code: malformed-request
            requestId: <requestId>
    malformed-request-or-invalid-field:
      description: |-
        - `malformed-request`: The body or a parameter cannot be read, or has the wrong type.
        - `invalid-field`: A field is missing, too long or out of range.
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - malformed-request
                - invalid-field
          example:
            type: urn:gridhall:problem:invalid-field
            title: "A field is missing, too long or out of range"
            status: 400
            detail: <the cause>
            instance: <the path>
            code: invalid-field
            requestId: <requestId>
    not-found:
      description: "- `not-found`: There is no such thing, or it is another player's."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - not-found
          example:
            type: urn:gridhall:problem:not-found
            title: "There is no such thing, or it is another player's"
            status: 404
            detail: <the cause>
            instance: <the path>
            code: not-found
            requestId: <requestId>
    rate-limited:
      description: "- `rate-limited`: Too many requests; wait for Retry-After seconds."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - rate-limited
          example:
            type: urn:gridhall:problem:rate-limited
            title: Too many requests; wait for Retry-After seconds
            status: 429
            detail: <the cause>
            instance: <the path>
            code: rate-limited
            requestId: <requestId>
    rate-limited-or-too-many-streams:
      description: |-
        - `rate-limited`: Too many requests; wait for Retry-After seconds.
        - `too-many-streams`: The player or the server has reached the limit of open event streams.
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - rate-limited
                - too-many-streams
          example:
            type: urn:gridhall:problem:too-many-streams
            title: The player or the server has reached the limit of open event streams
            status: 429
            detail: <the cause>
            instance: <the path>
            code: too-many-streams
            requestId: <requestId>
    request-timeout:
      description: "- `request-timeout`: The body took too long to arrive; nothing\
        \ changed, so send it again."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - request-timeout
          example:
            type: urn:gridhall:problem:request-timeout
            title: "The body took too long to arrive; nothing changed, so send it\
              \ again"
            status: 408
            detail: <the cause>
            instance: <the path>
            code: request-timeout
            requestId: <requestId>
    stale-version:
      description: "- `stale-version`: The game has moved on since the version in\
        \ If-Match."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - stale-version
          example:
            type: urn:gridhall:problem:stale-version
            title: The game has moved on since the version in If-Match
            status: 412
            detail: <the cause>
            instance: <the path>
            code: stale-version
            requestId: <requestId>
    too-large:
      description: "- `too-large`: The body is past the size limit."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - too-large
          example:
            type: urn:gridhall:problem:too-large
            title: The body is past the size limit
            status: 413
            detail: <the cause>
            instance: <the path>
            code: too-large
            requestId: <requestId>
    unauthenticated:
      description: "- `unauthenticated`: The access token is missing, expired or revoked."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - unauthenticated
          example:
            type: urn:gridhall:problem:unauthenticated
            title: "The access token is missing, expired or revoked"
            status: 401
            detail: <the cause>
            instance: <the path>
            code: unauthenticated
            requestId: <requestId>
    unsupported-media-type:
      description: "- `unsupported-media-type`: The route does not read this Content-Type."
      content:
        application/problem+json:
          schema:
            type: object
            oneOf:
            - $ref: "#/components/schemas/Problem"
            properties:
              code:
                type: string
                enum:
                - unsupported-media-type
          example:
            type: urn:gridhall:problem:unsupported-media-type
            title: The route does not read this Content-Type
            status: 415
            detail: <the cause>
            instance: <the path>
            code: unsupported-media-type
            requestId: <requestId>
  parameters:
    CsvDelimiter:
      name: delimiter
      in: query
      description: "For CSV. Excel expects semicolons where the decimal mark is a\
        \ comma, as in Russian; `comma` by default."
      schema:
        type: string
        enum:
        - comma
        - semicolon
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before.
      schema:
        type: string
    GameId:
      name: id
      in: path
      description: The game's `id`.
      required: true
      schema:
        type: string
        format: uuid
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "A new UUID for each request. A retry with the same key gets the\
        \ first reply, and acts once."
      schema:
        type: string
    IfMatch:
      name: If-Match
      in: header
      description: The game's last `ETag` or `version`. The move is refused if the
        game has moved on since.
      schema:
        type: string
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The game's last `ETag`. The reply is a 304 if no move has been
        made since.
      schema:
        type: string
    Limit:
      name: limit
      in: query
      description: The most items on a page.
      schema:
        type: integer
        format: int32
        default: 20
        maximum: 100
        minimum: 1
  headers:
    Content-Disposition:
      description: Names the file.
      required: true
      schema:
        type: string
    ETag:
      description: "The game's `version` in quotes, for `If-Match`."
      required: true
      schema:
        type: string
    Idempotent-Replayed:
      description: '`true` on the stored reply to an earlier copy.'
      required: false
      schema:
        type: string
    Location:
      description: The path to read it from.
      required: true
      schema:
        type: string
  securitySchemes:
    accessToken:
      type: http
      description: "The `accessToken` from POST /api/v1/auth/guest, without the word\
        \ Bearer."
      scheme: bearer
