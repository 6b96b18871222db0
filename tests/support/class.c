#include "support/class.h"

#include "support/sandbox.h"
#include "text/layout.h"

#include <string.h>

static void write_bot(const char *path, int hold_at, const char *adjustment) {
    if (strcmp(strrchr(path, '.'), ".sh") == 0) {
        write_file(path, phrase("#!/bin/sh\n"
                                "read -r header; count=0\n"
                                "while read -r line; do\n"
                                "    [ ${line##* } -ge $((%d%s)) ] && echo hold || echo roll\n"
                                "    count=$((count + 1))\n"
                                "done\n",
                                hold_at, adjustment)
                             .text);
        return;
    }
    write_file(path, phrase("import sys\n"
                            "sys.stdin.readline()\n"
                            "for count, line in enumerate(sys.stdin):\n"
                            "    total = int(line.split()[-1])\n"
                            "    print('hold' if total >= %d%s else 'roll', flush=True)\n",
                            hold_at, adjustment)
                         .text);
}

void write_steady_bot(const char *path, int hold_at) {
    write_bot(path, hold_at, "");
}

void write_counting_bot(const char *path, int hold_at) {
    write_bot(path, hold_at, " + count % 5");
}
