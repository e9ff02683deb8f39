// Fits the networks that hear a recording. docs/hearing.md tells how.
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <memory>
#include <sstream>
#include <thread>

#include "learning.hpp"
#include "studio.hpp"

namespace sledsong::bench {
namespace {

using Path = std::filesystem::path;
using Lessons = std::vector<std::unique_ptr<Lesson>>;

void on_two_threads(const auto& work) {
    const std::jthread other(work);
    work();
}

void record_lessons(const Path& material_folder, const Path& folder, int first, int end) {
    const Material material(material_folder);
    std::filesystem::create_directories(folder);
    std::atomic<int> next = first;
    on_two_threads([&] {
        Studio studio(material);
        const auto lesson = std::make_unique<Lesson>();
        for (int number = next++; number < end; number = next++) {
            studio.record(*lesson, math::Random(17).branch(number));
            std::ofstream(folder / fmt::format("{:05}", number), std::ios::binary)
                .write(reinterpret_cast<const char*>(lesson.get()), sizeof(Lesson));
        }
    });
}

Lessons read_lessons(const Path& folder) {
    Lessons lessons;
    for (const Path& path : files_in(folder))
        std::ifstream(path, std::ios::binary)
            .read(reinterpret_cast<char*>(lessons.emplace_back(std::make_unique<Lesson>()).get()), sizeof(Lesson));
    return lessons;
}

hearing::Ear read_ear(const Path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return hearing::ear_from(bytes.str());
}

void write_ear(const hearing::Ear& ear, const Path& path) {
    std::ofstream(path, std::ios::binary) << packed(ear.tones) << packed(ear.events);
}

/// An ear that is there already goes on learning, more gently.
void teach_tones(Lessons lessons, const Path& path, int steps) {
    constexpr int frame_count = 112;
    std::erase_if(lessons, [](const auto& lesson) { return lesson->sung_song >= 0; });
    math::Random chance(steps);
    const bool goes_on = std::filesystem::exists(path);
    hearing::Ear ear = goes_on ? read_ear(path) : hearing::blank_ear();
    if (!goes_on) start_at_random(ear.tones, chance);
    teach(ear.tones,
          {.steps = steps,
           .exercises_per_step = 8,
           .rate = goes_on ? 0.01F : 0.02F,
           .importances = {1, 0.15F, 3, 0.3F, 1, 0.1F, 3, 0.4F},
           .exercise =
               [&](math::Random& random) {
                   const Lesson& lesson = *lessons[pick(random, lessons.size())];
                   const auto frames =
                       std::span(lesson.frames).subspan(pick(random, lesson_frames - frame_count), frame_count);
                   Exercise exercise{semitones_of(frames)};
                   for (const LessonFrame& frame : frames) {
                       for (const auto& row : frame.tones)
                           exercise.answers.insert(exercise.answers.end(), row.begin(), row.end());
                   }
                   return exercise;
               }},
          chance);
    write_ear(ear, path);
}

/// A lesson as the second network takes it.
struct Summary {
    int sung_song = -1;
    hearing::Plane shown;
    std::vector<Answer> answers;
};

std::vector<Summary> summaries_of(Lessons lessons, const hearing::Network& tones) {
    std::vector<Summary> summaries(lessons.size());
    std::atomic<std::size_t> next = 0;
    on_two_threads([&] {
        for (std::size_t i = next++; i < lessons.size(); i = next++) {
            const std::unique_ptr<Lesson> lesson = std::move(lessons[i]);
            summaries[i] = {lesson->sung_song,
                            summary_of(run(tones, semitones_of(lesson->frames)), bands_of(lesson->frames))};
            for (const LessonFrame& frame : lesson->frames)
                summaries[i].answers.insert(summaries[i].answers.end(), frame.events.begin(), frame.events.end());
        }
    });
    return summaries;
}

/// Some of its channels are left out or scaled, so that no few of them are relied on.
Exercise exercise_from(const Summary& summary, math::Random& random) {
    constexpr int frame_count = 400;
    const auto first = static_cast<int>(pick(random, lesson_frames - frame_count + 1));
    const int channels = summary.shown.channels();
    Exercise exercise{hearing::Plane(frame_count, 1, channels),
                      {summary.answers.begin() + first * hearing::event::count,
                       summary.answers.begin() + (first + frame_count) * hearing::event::count}};
    std::vector<float> gains(channels);
    for (float& gain : gains) gain = random.chance(0.05) ? 0 : static_cast<float>(1.05 + 0.2 * random.wobble());
    for (int frame = 0; frame < frame_count; ++frame)
        std::ranges::transform(gains, std::span(summary.shown.at(first + frame), channels), exercise.input.at(frame),
                               std::multiplies{});
    return exercise;
}

/// First on made music alone, and then briefly with the real songs too. Beside the ear it writes one for each of those
/// songs that has never heard it.
void teach_events(Lessons lessons, const Path& path, int steps) {
    hearing::Ear ear = read_ear(path);
    const std::vector<Summary> summaries = summaries_of(std::move(lessons), ear.tones);
    const auto course_of = [&](int step_count, float rate, double real_share, int left_out) {
        return Course{
            .steps = step_count,
            .exercises_per_step = 12,
            .rate = rate,
            .importances = {3, 3, 0.2F, 1, 1, 1, 1, 0.7F, 0.7F},
            .exercise = [&summaries, real_share, left_out](math::Random& random) {
                for (const bool real = random.chance(real_share);;) {
                    const Summary& summary = summaries[pick(random, summaries.size())];
                    if (real ? summary.sung_song >= 0 && summary.sung_song != left_out : summary.sung_song < 0)
                        return exercise_from(summary, random);
                }
            }};
    };
    math::Random chance(steps);
    start_at_random(ear.events, chance);
    teach(ear.events, course_of(steps, 0.02F, 0, -1), chance.branch(0));
    write_ear(ear, path.string() + ".without-all");
    for (int left_out = std::ranges::max(summaries, {}, &Summary::sung_song).sung_song; left_out >= -1; --left_out) {
        hearing::Ear finished = ear;
        teach(finished.events, course_of(300, 0.005F, 0.2, left_out), chance.branch(1));
        write_ear(finished, left_out < 0 ? path.string() : fmt::format("{}.without-{}", path.string(), left_out + 1));
    }
}

}  // namespace
}  // namespace sledsong::bench

int main(int count, char** given) {
    using namespace sledsong::bench;
    const std::vector<std::string> words(given + 1, given + count);
    if (words.size() == 5 && words[0] == "record") {
        record_lessons(words[1], words[2], std::stoi(words[3]), std::stoi(words[4]));
    } else if (words.size() == 4 && words[0] == "tones") {
        teach_tones(read_lessons(words[1]), words[2], std::stoi(words[3]));
    } else if (words.size() == 4 && words[0] == "events") {
        teach_events(read_lessons(words[1]), words[2], std::stoi(words[3]));
    } else {
        fmt::print(
            stderr,
            "usage: fit_ear record MATERIAL LESSONS FIRST END | tones LESSONS EAR STEPS | events LESSONS EAR STEPS\n");
        return 2;
    }
}
