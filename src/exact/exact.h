/* How a game's strategies are ranked without sampling. A bot's policy is learnt once, and any two
 * policies then give their match-up by calculation. */
#ifndef PARLOR_EXACT_EXACT_H
#define PARLOR_EXACT_EXACT_H

#include "exact/packet.h"
#include "exact/probe.h"
#include "exact/query.h"
#include "game/rules.h"

typedef struct MatchUp {
    double a_first;
    double a_second;
    int sweeps; /* over the positions, to find these */
} MatchUp;

/* A `model` is whatever the method works out from the rules alone. Once open it is only read, so
 * threads may share it, as they may policies. */
struct ParlorExactMethod {
    /* Optional: whether it is right under these settled rules, and quick enough. `slow_bots` says
     * that outside bots or a probe are involved, which cost far more for each position. */
    bool (*supports)(const ParlorRules *rules, bool slow_bots, ParlorError *error);

    /* Returns NULL, quickly, when the game turns out to be too large. */
    void *(*open)(const ParlorRules *rules, ParlorError *error);
    void (*close)(void *model);

    /* Sets `policy` on success only. */
    ParlorStatus (*learn)(const void *model, BotQuery *bot, void **policy);
    void (*forget)(void *policy);

    /* Returns false when memory runs out. */
    bool (*play)(const void *model, const void *a, const void *b, MatchUp *match_up);

    /* Fills all of `probe` but its score. `setup` has an advisor, and makes players to compare. */
    ParlorStatus (*explain)(const void *model, const void *policy, const void *optimal,
                            const ParlorPlayerSetup *setup, Probe *probe, const ParlorWatch *watch,
                            ParlorError *error);

    /* The index in the turn of the move that a policy makes, if it uses no chance. `state` offers a
     * choice, and the policy's own play has led there. */
    int (*choose)(const void *model, const void *policy, const ParlorState *state);

    /* A policy as bytes. Unpacking returns NULL for damaged ones, or when memory runs out. */
    void (*pack)(const void *model, const void *policy, Packer *out);
    void *(*unpack)(const void *model, Unpacker *in);

    /* The same for a probe's findings, if `explain` makes any. */
    void (*pack_findings)(const void *findings, Packer *out);
    void *(*unpack_findings)(const void *model, Unpacker *in);
};

/* Walks the whole tree, so it suits any small game that cannot repeat a position. */
extern const ExactMethod pl_tree_method;

/* The method's model of the rules, or NULL if it does not support them. */
void *pl_exact_open(const ExactMethod *method, const ParlorRules *rules, bool slow_bots,
                    ParlorError *error);

/* Starts the bot `spec`, learns its policy, and stops it. A bot that may have memory fails if it
 * turns out to answer by anything but the position.  */
ParlorStatus pl_policy_learn(const ExactMethod *method, const void *model, const char *spec,
                             const ParlorPlayerSetup *setup, void **policy,
                             const ParlorWatch *watch, ParlorError *error);

/* The same, with `advice` as the sentence that tells such a bot's author what to do. */
ParlorStatus pl_policy_learn_advising(const ExactMethod *method, const void *model,
                                      const char *spec, const ParlorPlayerSetup *setup,
                                      const char *advice, void **policy, const ParlorWatch *watch,
                                      ParlorError *error);

/* A player that makes the moves of a learnt policy with no chance in it, and needs no process. */
ParlorPlayer *pl_policy_player(const ExactMethod *method, const void *model, const void *policy,
                               const ParlorPlayerSetup *setup, ParlorError *error);

/* Makes `spec` the probe's closest strategy if it agrees more than the last one offered. */
void pl_probe_offer(Probe *probe, const char *spec, double agreement);

/* The strategies that a probe compares a bot with: those that support the rules, take no
 * argument and keep no secret. NULL past the last. */
const ParlorStrategy *pl_probe_candidate(const ParlorRules *rules, int index);

#endif
