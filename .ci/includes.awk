# Checks that includes point down the layers, as docs/architecture.md draws them.

BEGIN {
    uses["base"] = "base"
    uses["sim"] = "sim base"
    uses["data"] = "data sim base"
    uses["lua"] = "lua base Lua"
    uses["script"] = "script lua sim base Lua"
    uses["input"] = "input sim base"
    uses["run"] = "run script data sim base"
    uses["solve"] = "solve input sim base"
    uses["heist"] = "heist solve run data sim base"
    uses["edit"] = "edit heist solve run script data sim base"
    uses["view"] = "view sim base"
    uses["term"] = "term view input sim base curses"
    uses["arcade"] = "arcade heist run data sim base SQLite"
    uses["screens"] = "screens edit arcade term view heist run input script data sim base"
    uses["cli"] = "cli screens edit arcade term view heist solve run input script data sim base"

    # These layers are pure: the time and all input reach them as arguments.
    pure["sim"] = pure["input"] = pure["view"] = 1
    system_headers = "^(time|unistd|fcntl|poll|signal|termios|sys/.*)[.]h$"
}

function refuse(reason) {
    printf "%s:%d: %s\n", FILENAME, FNR, reason
    failed = 1
}

# The layer or library that a header belongs to; "" for libc's.
function owner(header, quoted) {
    if (header ~ /(^|\/)(lua|lauxlib|lualib|luaconf)\.h$/)
        return "Lua"
    if (header ~ /(^|\/)(n?curses|term)\.h$/ && !quoted)
        return "curses"
    if (header == "sqlite3.h")
        return "SQLite"
    split(header, parts, "/")
    return quoted || parts[1] in uses ? parts[1] : ""
}

FILENAME ~ /^(src|include)\// && /^[ \t]*#[ \t]*include/ {
    split(FILENAME, folders, "/")
    layer = folders[2]
    split($0, pieces, /["<>]/)
    header = pieces[2]
    used = owner(header, /include[ \t]*"/)
    if (!(layer in uses))
        refuse(layer " is not a layer")
    else if (used != "" && !index(" " uses[layer] " ", " " used " "))
        refuse(layer " may not include " header " (it may use " uses[layer] ")")
    else if (layer in pure && header ~ system_headers)
        refuse(layer " may not include " header " (it has no clock and does no I/O)")
}

END { exit failed }
