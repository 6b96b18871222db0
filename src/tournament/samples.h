/* Games that are kept to show to a bot's author. */
#ifndef PARLOR_TOURNAMENT_SAMPLES_H
#define PARLOR_TOURNAMENT_SAMPLES_H

#include "exact/packet.h"
#include "tournament/contest.h"
#include "tournament/sitting.h"

/* The built-in player that a sample's `trial_rival` stands for. */
enum { TRIAL_RANDOM, TRIAL_LEVEL, TRIAL_RIVALS };
const char *pl_trial_rival(const ParlorRules *rules, int rival);

/* Keeps the game in `samples` if it is the first of its kind. Its `entries` are sitters until
 * pl_sample_relabel(). False when memory runs out. */
bool pl_sample_keep(SampleGame *samples[SAMPLE_KINDS], const Setback *setback);
/* A loss in which the bot, as sitter 0, moves `first` (0) or second. NULL if the line is no such
 * game, or memory runs out. */
SampleGame *pl_sample_from_line(const ParlorRules *rules, const LosingLine *line, int first);
/* Replaces sitters by their places in the plan. */
void pl_sample_relabel(SampleGame *sample, int seats, const int entries[]);

/* These take samples that are not yet relabelled. Unpacking replays each, to check it. */
void pl_samples_pack(SampleGame *const samples[SAMPLE_KINDS], int seats, Packer *out);
void pl_samples_unpack(SampleGame *samples[SAMPLE_KINDS], const ParlorRules *rules, Unpacker *in);
void pl_samples_clear(SampleGame *samples[SAMPLE_KINDS]);

#endif
