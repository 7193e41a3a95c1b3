-- Apply one batch and advance its partitions, or do nothing. Redis cannot roll a script back, so every write is
-- worked out before the first is made.
local expected, moves, max_age, lifetime, shelf_size, unreadable = unpack(cmsgpack.unpack(ARGV[1]))
local digests, digest_bytes = ARGV[2], tonumber(ARGV[3])
local time = now()

if generation() ~= expected then return 'stale' end
local held_until, last_id = unpack(redis.call('HMGET', META, 'held_until', 'last_id'))
if held_until and tonumber(held_until) > time then return 'held' end
local meta = {}
for _, move in ipairs(moves) do
  local position_field, stamp_field = 'position:' .. move[1], 'stamp:' .. move[1]
  local position, stamp = unpack(redis.call('HMGET', META, position_field, stamp_field))
  if (position or '0') ~= move[2] then return 'stale' end
  if max_age > 0 and move[2] ~= '0' and time - stamp > max_age then return 'expired' end
  for _, value in ipairs({position_field, move[3], stamp_field, time}) do meta[#meta + 1] = value end
end

local writes = {}
local function plan(command, key)
  local values = {}
  writes[#writes + 1] = {command, key, values}
  return values
end

local function push(list, first, second)
  local length = #list
  list[length + 1], list[length + 2] = first, second
end

-- Plans to replace each field in `changes` by revise(old value, change, field), or to delete it if that is nil.
local function update(key, changes, revise)
  local fields, sets, deletes = {}, plan('HSET', key), plan('HDEL', key)
  for field in pairs(changes) do fields[#fields + 1] = field end
  local olds = get_all(key, fields)
  for i = 1, #fields do
    local field, old = fields[i], olds[i]
    local new = revise(old, changes[field], field)
    if not new then
      if old then deletes[#deletes + 1] = field end
    elseif new ~= old then
      push(sets, field, new)
    end
  end
end

local function made_on_demand(make)
  return setmetatable({}, {__index = function(self, key)
    local value = make(key)
    self[key] = value
    return value
  end})
end
local function empty() return {} end

last_id = tonumber(last_id or 0)
local new_ids, dead_names, new_names = plan('HSET', IDS), plan('HDEL', IDS), {}
local ids = made_on_demand(function(name)
  local id = redis.call('HGET', IDS, name)
  if id then return (unpack_bytes(ID, id)) end
  last_id = last_id + 1
  new_names[last_id] = name
  push(new_ids, name, pack(ID, last_id))
  return last_id
end)

local uses = made_on_demand(function() return 0 end)
local tallies, words, shelves = made_on_demand(empty), made_on_demand(empty), made_on_demand(empty)

-- A ledger entry is subject, day, channel, the index of its last score, then pairs of term and score, then pairs of
-- term and word. Adds it (sign 1) or takes it back (sign -1).
local function count(entry, sign)
  local subject, channel, last_score = entry[1], entry[3], entry[4]
  local cell = pack(PAIR, subject, entry[2])
  uses[subject] = uses[subject] + sign
  uses[channel] = uses[channel] + sign
  local rows = tallies[cell]
  for i = 5, last_score, 2 do
    local term = entry[i]
    uses[term] = uses[term] + sign
    rows[#rows + 1] = pack(ROW, channel, term, sign * entry[i + 1], sign)
  end
  if sign < 0 then rows.shrinks = true end
  if #entry == last_score then return end
  rows = words[cell]
  for i = last_score + 1, #entry, 2 do
    local term, word = entry[i], entry[i + 1]
    uses[term] = uses[term] + sign
    uses[word] = uses[word] + sign
    rows[#rows + 1] = pack(ROW, channel, term, word, sign)
  end
  if sign < 0 then rows.shrinks = true end
end

local contributions, replaced = {}, {}
for i, contribution in ipairs(cmsgpack.unpack(ARGV[4])) do
  contributions[digests:sub((i - 1) * digest_bytes + 1, i * digest_bytes)] = contribution
end

update(LEDGER, contributions, function(old, contribution, digest)
  local entry, new
  if #contribution > 0 then
    local subject, channel, moment = ids[contribution[1]], ids[contribution[2]], contribution[4]
    local facts, opinions = contribution[5], contribution[6]
    entry = {subject, contribution[3], channel, 0}
    for i = 1, #facts, 3 do
      local term, example = ids[facts[i]], facts[i + 2]
      push(entry, term, facts[i + 1])
      if example then
        local arrivals = shelves[pack(PAIR, subject, term)]
        arrivals[#arrivals + 1] = {moment, digest, channel, example}
      end
    end
    entry[4] = #entry
    for i = 1, #opinions do entry[#entry + 1] = ids[opinions[i]] end
    new = cmsgpack.pack(entry)
  end
  if old then
    local earlier = cmsgpack.unpack(old)
    replaced[digest] = true
    for i = 5, earlier[4], 2 do shelves[pack(PAIR, earlier[1], earlier[i])].shrinks = true end
    if old == new then return new end
    count(earlier, -1)
  end
  if new then count(entry, 1) end
  return new
end)

local LARGEST = 2 ^ 31 - 1

-- Adds up rows that share their first `key_bytes`, and drops those that come to nothing.
local function compact(rows, key_bytes)
  local counts, sums, out = {}, {}, {}
  for at = 1, #rows, ROW_BYTES do
    local key = rows:sub(at, at + key_bytes - 1)
    local sum, number = unpack_bytes(PAIR, rows, at + 8)
    counts[key], sums[key] = (counts[key] or 0) + number, (sums[key] or 0) + sum
  end
  for key, number in pairs(counts) do
    if number > 0 and key_bytes == 12 then
      out[#out + 1] = key .. pack(ID, number)
    elseif number > 0 then
      -- A sum too large for one row goes on in further rows, with a count of 0.
      local sum = sums[key]
      repeat
        local part = math.max(-LARGEST, math.min(LARGEST, sum))
        out[#out + 1] = key .. pack(PAIR, part, number)
        sum, number = sum - part, 0
      until sum == 0
    end
  end
  return table.concat(out)
end

-- Rows are appended, and compacted once they have doubled, which keeps the cost of each one constant. Taking back
-- compacts at once, so that nothing of an erased message stays.
local UNCOMPACTED = pack(ID, 64 * ROW_BYTES)
local function appended(old, rows, key_bytes)
  local cell = (old or UNCOMPACTED) .. table.concat(rows)
  if not rows.shrinks and #cell < 2 * unpack_bytes(ID, cell) then return cell end
  local compacted = compact(cell:sub(ID_BYTES + 1), key_bytes)
  if compacted == '' then return nil end
  return pack(ID, math.max(#compacted, 64 * ROW_BYTES)) .. compacted
end

local by_day, by_subject, emptied = plan('ZADD', BY_DAY), plan('ZADD', BY_SUBJECT), plan('ZREM', BY_DAY)
writes[#writes + 1] = {'ZREM', BY_SUBJECT, emptied}
local changed_days = {}
update(TALLIES, tallies, function(old, rows, cell)
  local subject, day = unpack_bytes(PAIR, cell)
  local new = appended(old, rows, 8)
  changed_days[day] = true
  if not old then
    push(by_day, day, cell)
    push(by_subject, subject, cell)
  elseif not new then
    emptied[#emptied + 1] = cell
  end
  return new
end)
update(WORDS, words, function(old, rows) return appended(old, rows, 12) end)

local function newest_first(a, b) return a[1] > b[1] end
update(EXAMPLES, shelves, function(old, arrivals)
  local kept, shelf = old and cmsgpack.unpack(old) or {}, {}
  if #arrivals > 1 then table.sort(arrivals, newest_first) end
  local at, next_arrival, changed = 1, 1, false
  for length = 0, 4 * shelf_size - 1, 4 do
    while replaced[kept[at + 1]] do at, changed = at + 4, true end
    local from, first = arrivals[next_arrival], 1
    if from and (not kept[at] or from[1] >= kept[at]) then
      next_arrival, changed = next_arrival + 1, true
    elseif kept[at] then
      from, first, at = kept, at, at + 4
    else
      break
    end
    shelf[length + 1], shelf[length + 2] = from[first], from[first + 1]
    shelf[length + 3], shelf[length + 4] = from[first + 2], from[first + 3]
  end
  if not changed then return old end
  return shelf[1] and cmsgpack.pack(shelf)
end)

local use_changes = {}
for id, change in pairs(uses) do
  if change ~= 0 then use_changes[pack(ID, id)] = change end
end
update(NAMES, use_changes, function(old, change, id)
  if not old then return pack('<d', change) .. new_names[unpack_bytes(ID, id)] end
  local total, name = unpack_bytes('<d', old) + change, old:sub(9)
  if total > 0 then return pack('<d', total) .. name end
  dead_names[#dead_names + 1] = name
end)

-- The first write is one that a full Redis refuses; once a script has written, Redis lets it finish.
redis.call('HSET', META, 'last_id', last_id, unpack(meta))
if unreadable > 0 then redis.call('HINCRBY', META, 'unreadable', unreadable) end
for _, write in ipairs(writes) do call_in_chunks(write[1], write[2], write[3]) end
local revision = string.format('%.6f', time)
for day in pairs(changed_days) do
  if #emptied > 0 and redis.call('ZCOUNT', BY_DAY, day, day) == 0 then
    redis.call('HDEL', DAYS, day)
  else
    redis.call('HSET', DAYS, day, revision)
  end
end
if lifetime > 0 then expire(lifetime) end
return 'folded'
