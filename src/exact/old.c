/* The former interface, until its last user has left it. */
#include "exact/exact.h"

void pl_old_close(void *model) {
    pl_exact_model_free(model);
}
void pl_old_forget(void *policy) {
    pl_policy_free(policy);
}
bool pl_old_play(const void *model, const void *a, const void *b, MatchUp *match_up) {
    (void)model;
    return pl_match_up(a, b, match_up, NULL);
}
ParlorStatus pl_old_explain(const void *model, const void *policy, const void *optimal,
                            const ParlorPlayerSetup *setup, struct Probe *probe,
                            const ParlorWatch *watch, ParlorError *error) {
    (void)model;
    return pl_probe_policy(probe, policy, optimal, setup, watch, error);
}
void pl_old_pack(const void *model, const void *policy, Packer *out) {
    (void)model;
    pl_policy_pack(policy, out);
}
void *pl_old_unpack(const void *model, Unpacker *in) {
    return pl_policy_unpack(model, in);
}
