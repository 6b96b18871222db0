/* A column of fields that edit a screen's own variables. The screen lists its fields afresh each
 * time it needs the form, so they may come and go as the answers change. */
#ifndef UI_WIDGETS_FORM_H
#define UI_WIDGETS_FORM_H

#include "terminal/drawing.h"
enum { FORM_MAX_FIELDS = 64, FORM_WIDTH = 62 };

typedef enum FieldKind { FIELD_CHOICE, FIELD_NUMBER, FIELD_TEXT, FIELD_BUTTON } FieldKind;

typedef struct Field {
    FieldKind kind;
    char label[32];
    const char *help;
    bool starts_group;

    int *value; /* of a choice or a number */
    int min;
    int max;
    int fallback;    /* what a number shows, and changes from, while it is PARLOR_AUTO */
    char shown[128]; /* the name of the choice */

    char *text;
    size_t size;
    int columns; /* the widest that the text may be */
} Field;

typedef struct Form {
    Field fields[FORM_MAX_FIELDS];
    int count;
    int focus;
    int top;
    bool editing; /* typing adds to the focused value, rather than replacing it */
} Form;

typedef enum FormEvent { FORM_IDLE, FORM_CHANGED, FORM_SUBMITTED } FormEvent;

/* Each returns the new field, for the caller to add help to. Set `count` to 0 to list anew. */
Field *form_choice(Form *form, const char *label, int *value, int min, int max, const char *shown);
Field *form_number(Form *form, const char *label, int *value, int min, int max);
Field *form_text(Form *form, const char *label, char *text, size_t size, int columns);
Field *form_button(Form *form, const char *label);

void form_keys(const Form *form, Keymap *keymap);

/* Enter moves on, and submits from a button or the last field. */
FormEvent form_handle(Form *form, Input input);

/* Whether every number is in range. If not, the focus moves to the first that is not. */
bool form_check(Form *form, ParlorError *error);

/* The rows that the fields and their help would like. */
int form_height(const Form *form);
void form_draw(Form *form, Canvas canvas);

#endif
