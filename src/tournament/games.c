/* Meetings that are played. One counts only when it is whole. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/cache.h"
#include "tournament/engine.h"
#include "tournament/samples.h"

#include <stdlib.h>

typedef struct PlayedMeeting {
    Contest *contest;
    size_t index;
    int seats;
    uint32_t deals;
    uint64_t seed;
    bool is_cached;
    CacheKey key;
    int entries[PARLOR_MAX_SEATS];

    Share shares[PARLOR_MAX_SEATS];
    ParlorError faults[PARLOR_MAX_SEATS];
    SampleGame *samples[PARLOR_MAX_SEATS][SAMPLE_KINDS];
} PlayedMeeting;

static void describe(PlayedMeeting *meeting, Contest *contest, size_t index) {
    const ContestPlan *plan = &contest->plan;
    *meeting = (PlayedMeeting){
        .contest = contest,
        .index = index,
        .seats = plan->seats,
        .deals = (uint32_t)(plan->games / plan->seats),
        .seed = pl_meeting_seed(&contest->schedule, index, contest->identities, plan->seed),
        .is_cached = true};
    meeting->key = (CacheKey){"games", pl_random(meeting->seed, meeting->deals)};
    for (int i = 0; i < plan->seats; i++) {
        const int entry = meeting_shares(&contest->schedule, index)[i].bot;
        meeting->entries[i] = meeting->shares[i].bot = entry;
        meeting->is_cached = meeting->is_cached && contest->bots[entry].is_cached;
        meeting->key.number = pl_random(meeting->key.number, contest->bots[entry].key);
    }
}

static void clear(PlayedMeeting *meeting) {
    for (int i = 0; i < meeting->seats; i++) {
        pl_samples_clear(meeting->samples[i]);
    }
}

/* Choosing by seed makes a bot's samples the same in whatever order its meetings end. */
static void offer_samples(PlayedMeeting *meeting, int sitter) {
    ContestBot *bot = &meeting->contest->bots[meeting->entries[sitter]];
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        SampleGame *sample = meeting->samples[sitter][kind];
        if (sample != NULL &&
            (bot->samples[kind] == NULL || meeting->seed < bot->sample_seeds[kind])) {
            pl_sample_relabel(sample, meeting->seats, meeting->entries);
            meeting->samples[sitter][kind] = bot->samples[kind];
            bot->samples[kind] = sample;
            bot->sample_seeds[kind] = meeting->seed;
        }
    }
    if (meeting->shares[sitter].forfeits > 0 &&
        (bot->fault.message[0] == '\0' || meeting->seed < bot->fault_seed)) {
        bot->fault = meeting->faults[sitter];
        bot->fault_seed = meeting->seed;
    }
}

/* `seconds` is what it took, or negative if it came from the cache. */
static void publish(PlayedMeeting *meeting, double seconds) {
    Contest *contest = meeting->contest;
    double expected = 0;
    pthread_mutex_lock(&contest->lock);
    for (int i = 0; i < meeting->seats; i++) {
        meeting_shares(&contest->schedule, meeting->index)[i] = meeting->shares[i];
        offer_samples(meeting, i);
        expected += pl_contest_cost(contest, meeting->entries[i]);
    }
    contest->schedule.meetings[meeting->index] = (Meeting){.deals = meeting->deals, .taken = true};
    contest->done++;
    contest->reused += seconds < 0;
    if (seconds >= 0) {
        contest->timings.playing += seconds;
        contest->timings.expected_of_played += expected;
        contest->timings.expected_of_rest -= expected;
    }
    pthread_mutex_unlock(&contest->lock);
}

static bool store(const PlayedMeeting *meeting, ParlorError *error) {
    Packer out = {0};
    for (int i = 0; i < meeting->seats; i++) {
        pl_pack_real(&out, meeting->shares[i].points);
        pl_pack_real(&out, meeting->shares[i].squares);
        pl_pack_number(&out, meeting->shares[i].forfeits);
        pl_pack_text(&out, meeting->faults[i].message);
        pl_samples_pack(meeting->samples[i], meeting->seats, &out);
    }
    return pl_cache_put(meeting->contest->plan.cache, meeting->key, &out, error);
}

bool pl_contest_load_meeting(Contest *contest, size_t index) {
    PlayedMeeting meeting;
    describe(&meeting, contest, index);
    Unpacker in;
    void *bytes = meeting.is_cached ? pl_cache_get(contest->plan.cache, meeting.key, &in) : NULL;
    if (bytes == NULL) {
        return false;
    }
    const double full = (double)WIN_POINTS * meeting.seats;
    for (int i = 0; i < meeting.seats; i++) {
        Share *share = &meeting.shares[i];
        share->points = pl_unpack_real(&in, full * meeting.deals);
        share->squares = pl_unpack_real(&in, full * share->points);
        share->forfeits = (uint32_t)pl_unpack_int(&in, contest->plan.games);
        pl_unpack_message(&in, &meeting.faults[i]);
        pl_samples_unpack(meeting.samples[i], &contest->plan.rules, &in);
    }
    free(bytes);
    const bool sound = !in.damaged && in.left == 0;
    if (sound) {
        publish(&meeting, -1);
    }
    clear(&meeting);
    return sound;
}

static bool keep_sample(void *context, const Setback *setback) {
    PlayedMeeting *meeting = context;
    const int sitter = setback->sitters[setback->player];
    const Examination *examination = &meeting->contest->bots[meeting->entries[sitter]].examination;
    return (setback->fault == NULL && examination->samples[SAMPLE_LOSS] != NULL) ||
           pl_sample_keep(meeting->samples[sitter], setback);
}

/* An outside bot whose policy is known plays from that, which gives the same games far sooner. */
static bool seat(const PlayedMeeting *meeting, Sitting *sitting) {
    const Contest *contest = meeting->contest;
    for (int i = 0; i < meeting->seats; i++) {
        const ContestBot *bot = &contest->bots[meeting->entries[i]];
        Sitter *sitter = &sitting->sitters[i];
        sitter->spec = contest->plan.entries[meeting->entries[i]].spec;
        if (bot->examination.policy != NULL && bot->traits->runs_command) {
            sitter->player =
                pl_policy_player(contest->plan.exact, contest->model, bot->examination.policy,
                                 sitting->setup, sitting->error);
            if (sitter->player == NULL) {
                return false;
            }
        }
    }
    return pl_sitting_open(sitting);
}

ParlorStatus pl_contest_play_meeting(const ContestWorker *worker, size_t index) {
    const double started = pl_now();
    PlayedMeeting meeting;
    describe(&meeting, worker->contest, index);
    Sitting sitting = {worker->setup, worker->watch, worker->error, .observe = keep_sample,
                       .context = &meeting};
    ParlorStatus status = seat(&meeting, &sitting) ? PARLOR_OK : PARLOR_FAILED;
    for (uint32_t deal = 0; deal < meeting.deals && status == PARLOR_OK; deal++) {
        status = pl_sitting_deal(&sitting, pl_random(meeting.seed, deal), meeting.shares);
    }
    pl_sitting_close(&sitting);
    for (int i = 0; i < meeting.seats; i++) {
        meeting.faults[i] = sitting.sitters[i].fault;
    }
    if (status == PARLOR_OK && meeting.is_cached && !store(&meeting, worker->error)) {
        status = PARLOR_FAILED;
    }
    if (status == PARLOR_OK) {
        publish(&meeting, pl_now() - started);
    }
    clear(&meeting);
    return status;
}
