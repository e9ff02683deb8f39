// Planning, at once or by turns. The host holds a planning that is under way by its address.

#include <memory>
#include <utility>

#include "buffers.hpp"
#include "given_edits.hpp"
#include "given_song.hpp"
#include "json/writer.hpp"
#include "pipeline/planning.hpp"
#include "pipeline/reports.hpp"
#include "settings_json.hpp"
#include "text/text.hpp"

namespace sledsong::wasm {
namespace {

using pipeline::Planning;

struct Order {
    Song song;
    Settings settings;
    Edits edits;
};

Result<Order> given_order(int kept_frame) {
    Result<Edits> edits = given_edits(kept_frame);
    if (!edits) return edits.error();
    Result<Song> song = given_song();
    const Result<Settings> chosen = read_typed_settings(take(settings_in));
    if (!chosen) return chosen.error();
    if (!song) return song.error();
    if (std::string title = text::printable(take(title_in)); !title.empty()) song->title = std::move(title);
    return Order{*std::move(song), *chosen, *std::move(edits)};
}

Status replied_with_track(const Result<PlannedTrack>& planned) {
    if (!planned) return refused(planned.error());
    std::string summary = pipeline::plan_json(*planned);
    return replied(std::move(summary), write_track(planned->track));
}

}  // namespace

SLEDSONG_EXPORT("plan") Status run_plan(int kept_frame) {
    const Result<Order> order = given_order(kept_frame);
    if (!order) return refused(order.error());
    return replied_with_track(
        pipeline::plan_unwritten(order->song, order->settings, order->edits, {.progress = host_progress}));
}

SLEDSONG_EXPORT("open_planning") Status open_planning() {
    const Result<Order> order = given_order(0);
    if (!order) return refused(order.error());
    auto begun = Planning::begin(order->song, order->settings, order->edits, {}, Planning::Bookmarks::kept);
    if (!begun) return refused(begun.error());
    const Planning* planning = begun->release();
    json::JsonWriter json;
    json.object([&] {
        json.member("address", reinterpret_cast<std::uintptr_t>(planning));
        json.member("musicStart", planning->music_start_seconds());
    });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("close_planning") void close_planning(Planning* planning) { std::default_delete<Planning>()(planning); }

SLEDSONG_EXPORT("plan_on") Status plan_on(Planning* planning) {
    if (const auto fault = planning->is_over() ? std::nullopt : planning->go_on()) return refused(*fault);
    json::JsonWriter json;
    json.object([&] {
        json.member("isOver", planning->is_over());
        json.member("share", planning->share_done());
        json.member("fixedSeconds", static_cast<double>(planning->fixed_frame()) / frames_per_second);
    });
    return replied(std::move(json).finish());
}

SLEDSONG_EXPORT("redirect") Status redirect(Planning* planning) {
    const Result<Edits> edits = given_edits();
    const std::optional<Error> fault = edits ? planning->redirect(edits->directions) : edits.error();
    return fault ? refused(*fault) : replied("null");
}

SLEDSONG_EXPORT("preview") Status preview(const Planning* planning) {
    if (planning->fixed_frame() == 0) return refused({"none of the ride is fixed yet"});
    return replied("null", planning->preview());
}

SLEDSONG_EXPORT("finish_planning") Status finish_planning(Planning* planning) {
    while (!planning->is_over()) {
        if (const std::optional<Error> fault = planning->go_on()) return refused(*fault);
    }
    return replied_with_track(planning->finish());
}

}  // namespace sledsong::wasm
