-- A wrk script that takes the games of a plan in turn, and sends each its next move.
-- A line of the plan is: token, path, the game's version, and the name of its list of bodies.
-- A list is a line of the second file: its name, then the bodies, which repeat when they run out.
local games, bodies = {}, {}
local keyPrefix
local sent = -1

local function fields(line)
  local found = {}
  for field in line:gmatch("[^\t]+") do
    found[#found + 1] = field
  end
  return found
end

function init(args)
  keyPrefix = args[3]
  for line in io.lines(args[2]) do
    local list = fields(line)
    bodies[table.remove(list, 1)] = list
  end
  for line in io.lines(args[1]) do
    local game = fields(line)
    games[#games + 1] = {
      head = "POST " .. game[2] .. " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer " .. game[1]
        .. "\r\nContent-Type: application/json\r\n",
      moves = tonumber(game[3]) - 1,
      bodies = bodies[game[4]],
    }
  end
end

function request()
  sent = sent + 1
  -- wrk asks for one request only to check it, and does not send it.
  if sent == 0 then
    return wrk.format()
  end
  local game = games[sent % #games + 1]
  local body = game.bodies[game.moves % #game.bodies + 1]
  game.moves = game.moves + 1
  local key = keyPrefix and ("Idempotency-Key: " .. keyPrefix .. sent .. "\r\n") or ""
  return game.head .. key .. "Content-Length: " .. #body .. "\r\n\r\n" .. body
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(("result %d %d %d %d %d"):format(
    summary.requests, failed, summary.duration, latency:percentile(50), latency:percentile(99)))
end
