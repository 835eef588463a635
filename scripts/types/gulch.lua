---@meta
-- The API of gulch's enemy scripts, for lua-language-server. gulch-enemy(5) is the reference.

---@class Point
---@field x number
---@field y number
---@field vx? number read by pursue and evade
---@field vy? number

---@class Vision
---@field range? number
---@field angle? number the cone's full width, in degrees
---@field dark? number how far it sees what is unlit

---@class Light
---@field range? number
---@field angle? number the beam's full width, in degrees

---@alias Hue "red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"magenta"|"brown"
---@alias Color Hue|"white"|"gray"|"grey"|"black"
---@alias BodyType "walker"|"flyer"|"fixed"|"ghost"
---@alias Touch "kill"|"none"
---@alias Stomp "hurt"|"bounce"|"kill"|"none"
---@alias Solid "none"|"top"|"all"
---@alias NoiseKind "land"|"pebble"|"shot"|"script"|"step"
---@alias Sprite string|string[]|string[][]|{ fps: number }

---@class (exact) Params
---@field sprite? Sprite rows, or frames of rows; faces right
---@field fps? number
---@field color? Color
---@field body? BodyType
---@field width? number
---@field height? number
---@field speed? number
---@field accel? number
---@field jump_height? number
---@field vision? Vision
---@field look? number degrees below straight ahead
---@field hearing? number
---@field hp? number
---@field touch? Touch
---@field stomp? Stomp
---@field recover? number seconds
---@field facing? 1|-1|"left"|"right"
---@field route? integer[]
---@field signal? string raised when the last enemy that carries it dies
---@field solid? Solid
---@field notice? number seconds in sight for suspicion to reach 1
---@field forget? number seconds out of sight for it to drain
---@field light? Light
---@field prompt? string what using it would do, as the player is told
---@field step_hearing? number how far it hears a running player
---@field opaque? boolean its body blocks sight and light
---@field appears? string it is absent until this signal is raised

---@class Body: Point
---@field id integer
---@field kind string
---@field alive boolean
---@field vx number
---@field vy number
---@field facing integer 1 or -1
---@field on_ground boolean
---@field width number
---@field height number
---@field hidden boolean
---@field lit boolean

---@class Player: Body
---@field gems integer
---@field pebbles integer
---@field spotted integer
---@field deaths integer
---@field won boolean
---@field sneaking boolean
---@field holding Enemy?
---@field takedowns integer
---@field air_jumps integer

---@class Enemy: Body
---@field state string
---@field previous string?
---@field time_in_state number
---@field home Point
---@field last_seen Point
---@field sprite Sprite
---@field fps number
---@field color Color
---@field body BodyType
---@field speed number
---@field accel number
---@field jump_height number
---@field vision Vision
---@field look number
---@field hearing number
---@field hp number
---@field touch Touch
---@field stomp Stomp
---@field recover number
---@field route integer[]
---@field signal string?
---@field solid Solid
---@field notice number
---@field forget number
---@field suspicion number from 0 to 1
---@field light Light
---@field prompt string?
---@field step_hearing number
---@field opaque boolean
---@field appears string?

---@class (exact) Steering
---@field weight? number
---@field speed? number
---@field slow_radius? number for arrive
---@field radius? number for wander and separate
---@field distance? number for wander
---@field jitter? number for wander
---@field pause? number for patrol
---@field drop? boolean lets a walker leave a ledge

---@class Me: Enemy
---@field vars table<any, any>
local me = {}

---@alias Test fun(me: Me): any
---@alias Action fun(me: Me): string?

---@class Rule

---@class Handlers: Params
---@field on_hurt? fun(me: Me, amount: number, source: Body): string?
---@field on_death? fun(me: Me)
---@field on_touch? Action
---@field on_hear? fun(me: Me, point: Point, kind: NoiseKind): string?
---@field on_message? fun(me: Me, name: string, data: any, sender: Enemy): string?
---@field on_stomp? Action
---@field on_bump? fun(me: Me, normal: Point): string?
---@field on_use? Action
---@field on_pebble? Action
---@field on_throw? fun(me: Me, velocity: Point): string?
---@field can_use? Test

---@class EnemyDefinition: Handlers
---@field extends? string
---@field vars? table<any, any>

---@class LevelDefinition
---@field extends? string
---@field vars? table<any, any>
---@field on_hear? fun(me: Me, point: Point, kind: NoiseKind): string?
---@field on_message? fun(me: Me, name: string, data: any, sender: Enemy): string?

---@class StateDefinition: Handlers
---@field inherit? boolean adds to the inherited state, in place of replacing it
---@field [integer] Rule
---@field enter? Action
---@field exit? fun(me: Me)
---@field tick? Action
---@field run? Action

---@class Spawning: Params
---@field vars? table<any, any>

---@type Player
player = nil

---One table of plain data for the whole level.
---@type table<any, any>
shared = {}

---@param definition EnemyDefinition
function enemy(definition) end

---An enemy that is fixed, harmless, blind and deaf until its definition says otherwise.
---@param definition EnemyDefinition
function thing(definition) end

---Starts the script that a level names with `script = NAME`.
---@param definition LevelDefinition
function level(definition) end

---Runs NAME.lua once for this script, and gives what it returned.
---@param name string
---@return any
function require(name) end

---@param name string
---@return fun(definition: StateDefinition)
function state(name) end

---Rules that are tried in every state, before its own.
---@param rules Rule[]
function always(rules) end

---@param test Test
---@param state string
---@return Rule
function when(test, state) end

---Like `when`, but it holds only once in an enemy's life.
---@param test Test
---@param state string
---@return Rule
function once(test, state) end

---@param seconds number|fun(me: Me): number
---@param state string
---@return Rule
function after(seconds, state) end

---Suspends `run` for that long, or for one tick.
---@param seconds? number
function wait(seconds) end

---@param enemy Me
---@return boolean
function sees_player(enemy) end

---@param enemy Me
---@return boolean
function at_home(enemy) end

---Its suspicion is 1.
---@param enemy Me
---@return boolean
function spots_player(enemy) end

---The player is seen, and its suspicion is above that.
---@param suspicion number
---@return Test
function suspects(suspicion) end

---That entry of `me.vars` is neither nil nor false.
---@param name string
---@return Test
function has_var(name) end

---@param ... Test
---@return Test
function all_of(...) end

---@param ... Test
---@return Test
function any_of(...) end

---@param test Test
---@return Test
function negate(test) end

---The player is seen, and is that near.
---@param distance number
---@return Test
function within(distance) end

---It is that long since `last_seen` was set.
---@param seconds number
---@return Test
function lost_for(seconds) end

---@param a Point
---@param b Point
---@return boolean
function line_of_sight(a, b) end

---Where rock or something opaque first blocks the way from a to b, or nil.
---@param a Point
---@param b Point
---@return Point?
function raycast(a, b) end

---Whether the line from a to b passes through the body, rock or no rock.
---@param a Point
---@param b Point
---@param body Body
---@return boolean
function crosses(a, b, body) end

---@param point Point
---@param which? "map" as it was drawn
---@return string glyph
function tile_at(point, which) end

---@param point Point
---@param glyph string
---@return boolean changed
function set_tile(point, glyph) end

---The centre of the nearest such tile.
---@param glyph string
---@param point Point
---@param radius? number|"map"
---@param which? "map" as it was drawn
---@return Point?
function find_tile(glyph, point, radius, which) end

---@param name string
function signal(name) end

---@param name string
---@return boolean
function signalled(name) end

---@param point Point
---@return boolean
function lit(point) end

---@param point Point
---@param radius? number how far it carries; otherwise, as far as each enemy hears
function noise(point, radius) end

---Adds to a body's motion for this tick.
---@param body Body
---@param velocity { x?: number, y?: number }
function push(body, velocity) end

---Moves a body, once every script has had its turn.
---@param body Body
---@param point Point
---@return boolean has_room
function place(body, point) end

---Hides a body as grass does, from the end of this tick's turns to the end of the next tick's.
---@param body Body
function conceal(body) end

---Adds to what the player has.
---@param gift { pebbles?: integer, air_jumps?: integer }
function give(gift) end

---Brings a dead enemy back, at the end of the tick.
---@param dead Body
---@param point Point
---@return boolean has_room
function revive(dead, point) end

---The living, in order of id.
---@param kind? string
---@return Enemy[]
function enemies(kind) end

---@param kind string
---@param point Point
---@param overrides? Spawning
---@return Enemy?
function spawn(kind, point, overrides) end

---@param digit integer
---@param near? Point
---@return Point?
function waypoint(digit, near) end

---Seconds since the level last started over.
---@return number
function time() end

function win() end

---@param point Point
---@param text any
---@param color? Color
---@return boolean shown
function draw_text(point, text, color) end

---@param a Point
---@param b Point
---@param glyph? string
---@param color? Color
---@return boolean shown
function draw_line(a, b, glyph, color) end

---@param label string
---@param value? number
---@param max? number makes it a bar
---@param color? Color
---@return boolean shown
function hud(label, value, max, color) end

---@param target Point
---@param options? Steering
function me:seek(target, options) end

---@param target Point
---@param options? Steering
function me:flee(target, options) end

---@param target Point
---@param options? Steering
function me:arrive(target, options) end

---@param target Point
---@param options? Steering
function me:pursue(target, options) end

---@param target Point
---@param options? Steering
function me:evade(target, options) end

---@param options? Steering
function me:patrol(options) end

---@param options? Steering
function me:wander(options) end

---@param options? Steering
function me:separate(options) end

---Follows a path with jumps and drops.
---@param target Point
---@param options? Steering
---@return boolean exists
function me:navigate(target, options) end

---@param height? number
---@return boolean jumped
function me:jump(height) end

---@param target Point
function me:face(target) end

---@param target Point
---@return boolean
function me:in_cone(target) end

---Range, cone, line and cover.
---@param target Point
---@return boolean
function me:sees(target) end

---@param target Point
---@return number
function me:distance(target) end

---@return boolean
function me:wall_ahead() end

---@return boolean
function me:ledge_ahead() end

---@param options? { reach?: number, up?: number }
---@return boolean hit
function me:strike(options) end

---@param target Point
---@param options? { speed?: number, glyph?: string, gravity?: number, life?: number }
---@return boolean fired
function me:shoot(target, options) end

---@param text any
---@param seconds? number
function me:say(text, seconds) end

---@param amount? number
---@return boolean hurt
function me:hurt(amount) end

function me:die() end

---The player holds it; or, with false, drops it.
---@param held? boolean
function me:carry(held) end

---Leaves without dying.
function me:remove() end

---@param point Point
---@return boolean moved
function me:move_to(point) end

---The enemies that overlap it, in order of id.
---@param kind? string
---@return Enemy[]
function me:touching(kind) end

---Hurts an enemy, or kills the player.
---@param other Body
---@param amount? number
function me:hit(other, amount) end

---Other enemies, nearest first.
---@param radius number
---@param kind? string
---@return Enemy[]
function me:nearby(radius, kind) end

---@param name string
---@param radius? number
---@param data? any
---@return boolean sent
function me:shout(name, radius, data) end

---@param kind string
---@param point? Point
---@param overrides? Spawning
---@return Enemy?
function me:spawn(kind, point, overrides) end
