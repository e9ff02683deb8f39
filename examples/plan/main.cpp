// plan_example < song.mid > song.track.json

#include <iostream>
#include <iterator>
#include <sledsong/plan.hpp>
#include <sledsong/verify.hpp>

int main() {
    const std::string midi(std::istreambuf_iterator<char>(std::cin), {});
    const sledsong::Result<sledsong::Song> song = sledsong::read_midi(midi);
    const auto planned = song ? sledsong::plan_track(*song, {.excitement = 0.8, .to_seconds = 5}) : song.error();
    if (!planned) {
        std::cerr << planned.error().message << '\n';
        return 1;
    }
    std::cerr << sledsong::verify_track(planned->track).cues.size() << " cues\n";
    std::cout << planned->bytes;
}
