#include "edit/properties.h"

#include "data/legend.h"
#include "data/level_file.h"
#include "edit/definition.h"

#include <string.h>

/* What a level's designer changes most, and so finds first. */
static const char *const FIRST_PARAMS[] = {"route",  "facing",  "speed", "vision.range",
                                           "signal", "appears", NULL};
static const char *const AWAITING_KEYS[] = {"open", "close", "appears", "goal", NULL};

#define VAR_LIMIT 1e15

/* Room for the value of any field whose offset is 0. */
typedef union {
    double number;
    int whole;
    bool flag;
} AnyValue;

void properties_add(Properties *properties, const Property *model)
{
    Property property = *model;
    property.field.name = property.key = memory_string(model->key);
    property.field.offset = 0;
    property.initial = memory_string(model->initial);
    LIST_PUSH(*properties, property);
}

static char *value_text(const Field *field, const void *record)
{
    if (field->type == FIELD_NUMBER)
        return string_format("%.6g", field_get(field, record));
    Buffer line = {0};
    field_write(field, record, &line);
    const char *value = line.data + strlen(field->name) + strlen(" = ");
    char *text = string_format("%.*s", (int)strlen(value) - 1, value);
    buffer_free(&line);
    return text;
}

static void add_field(Properties *properties, const Field *field, const void *defaults,
                      Section section)
{
    SignalRole role = name_index(AWAITING_KEYS, field->name) >= 0 ? SIGNAL_AWAITED
                      : name_equal(field->name, "signal")         ? SIGNAL_RAISED
                                                                  : SIGNAL_NONE;
    /* A default that is out of range, as a size of 0 is, stands for one that is worked out. */
    bool has_none = field->type == FIELD_OTHER || field_get(field, defaults) < field->low;
    char *initial = has_none ? memory_string("") : value_text(field, defaults);
    properties_add(properties, &(Property){(char *)field->name, initial, *field, role, section});
    free(initial);
}

Properties properties_of_built_in(const char *name)
{
    Properties properties = {0};
    for (const Field *field = legend_built_in_fields(name); field->name; field++)
        add_field(&properties, field, &TRACK_DEFAULTS, SECTION_LEGEND);
    return properties;
}

static void add_param(Properties *properties, const Field *field, const Params *params)
{
    add_field(properties, field, params, SECTION_LEGEND);
    Property *added = &LIST_LAST(*properties);
    const char *signal = added->role == SIGNAL_RAISED ? params->signal : params->appears;
    if (added->role != SIGNAL_NONE && signal) {
        free(added->initial);
        added->initial = memory_string(signal);
    }
}

static void add_vars(Properties *properties, const KindInfo *info)
{
    LIST_EACH (const VarInfo, var, info->vars) {
        char *key =
            string_format(field_find(PARAM_FIELDS, var->name) ? "vars.%s" : "%s", var->name);
        Field field = {.type = var->type, .low = -VAR_LIMIT, .high = VAR_LIMIT};
        SignalRole role = var->is_signal ? SIGNAL_RAISED : SIGNAL_NONE;
        if (!strpbrk(key, "= \t\r\n#\""))
            properties_add(properties, &(Property){key, var->value, field, role, SECTION_LEGEND});
        free(key);
    }
}

Properties properties_of_kind(const KindInfo *info)
{
    Properties properties = {0};
    if (info->is_thing)
        add_vars(&properties, info);
    for (const char *const *name = FIRST_PARAMS; *name; name++)
        add_param(&properties, field_find(PARAM_FIELDS, *name), &info->params);
    if (!info->is_thing)
        add_vars(&properties, info);
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        if (name_index(FIRST_PARAMS, field->name) < 0)
            add_param(&properties, field, &info->params);
    return properties;
}

Properties properties_of_level(const Document *document)
{
    Properties properties = {0};
    for (const Field *field = LEVEL_FIELDS; field->name; field++)
        if (!name_equal(field->name, "format"))
            add_field(&properties, field, &(Level){.pebbles = LEVEL_DEFAULT_PEBBLES}, SECTION_TOP);
    Physics physics = {0};
    char *preset = section_get(document, SECTION_PHYSICS, "preset");
    if (preset)
        field_parse(field_find(PHYSICS_FIELDS, "preset"), &physics, preset, (Place){0},
                    &(Error){0});
    free(preset);
    physics = physics_preset((Preset)physics.preset);
    for (const Field *field = PHYSICS_FIELDS; field->name; field++)
        add_field(&properties, field, &physics, SECTION_PHYSICS);
    return properties;
}

void properties_add_text(Properties *properties, const char *key)
{
    if (!properties_find(properties, key))
        properties_add(properties, &(Property){(char *)key,
                                               (char[]){""},
                                               {.type = FIELD_OTHER},
                                               .section = SECTION_LEGEND});
}

void properties_free(Properties *properties)
{
    LIST_EACH (Property, property, *properties) {
        free(property->key);
        free(property->initial);
    }
    LIST_FREE(*properties);
}

const Property *properties_find(const Properties *properties, const char *key)
{
    LIST_EACH (const Property, property, *properties)
        if (definition_keys_match(property->key, key))
            return property;
    return NULL;
}

bool property_check(const Property *property, const char *value, Error *error)
{
    if (property->role != SIGNAL_NONE && strlen(value) > NAME_MAX_LENGTH)
        return FAIL(error, (Place){0}, "a signal's name has 1 to %d bytes", NAME_MAX_LENGTH);
    return property->field.type == FIELD_OTHER ||
           field_parse(&property->field, &(AnyValue){0}, value, (Place){0}, error);
}

void property_describe(const Property *property, Buffer *out)
{
    const Field *field = &property->field;
    if (property->role != SIGNAL_NONE) {
        buffer_printf(out, "a signal that it %s",
                      property->role == SIGNAL_RAISED ? "raises" : "waits for");
    } else if (name_equal(property->key, "route")) {
        buffer_puts(out, "the digits of waypoints, as in 1,2");
    } else if (field->type == FIELD_CHOICE) {
        for (int i = 0; field->choices[i]; i++)
            buffer_printf(out, "%s%s", i ? ", " : "", field->choices[i]);
    } else if (field->type == FIELD_FLAG || field->type == FIELD_OTHER) {
        buffer_puts(out, field->type == FIELD_FLAG ? "true or false" : "text");
    } else if (field->high == VAR_LIMIT) {
        buffer_puts(out, "a number");
    } else {
        buffer_printf(out, "%.10g to %.10g", field->low, field->high);
    }
}

char *property_step(const Property *property, const char *value, int direction)
{
    const Field *field = &property->field;
    AnyValue any = {0};
    Error ignored;
    if (field->type == FIELD_OTHER)
        return NULL;
    field_parse(field, &any, value, (Place){0}, &ignored);
    double now = field_get(field, &any), next = now + direction;
    if (field->type == FIELD_FLAG || field->type == FIELD_CHOICE) {
        double count = field->type == FIELD_FLAG ? 2 : field_high(field) + 1;
        field_set(field, &any, fmod(next + count, count), (Place){0}, &ignored);
        return value_text(field, &any);
    }
    /* Where a whole step would be most of the range, or of the value, it goes by tenths. */
    if (field->type == FIELD_NUMBER && (field->high < 10 || (fabs(now) < 2 && now != floor(now))))
        next = now + direction / 10.0;
    return string_format("%.10g", clamp(round(next * 1e4) / 1e4 + 0.0, field->low, field->high));
}
