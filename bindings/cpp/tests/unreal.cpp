// The headers beside a mock of Unreal. `OpenChest` is the sample in docs/languages/unreal.md.

#include "unreal.hpp"
#include "expect.h"

#include <sameseed.hpp>

FString OpenChest(const FString &Seed, int32 Chest, TArray<FString> &Loot) {
  auto World = sameseed::RngValue::try_new(TCHAR_TO_UTF8(*Seed));
  if (!World) {
    return FString(UTF8_TO_TCHAR(World.message().c_str()));
  }
  sameseed::RngValue Rng = World->derive("chest", Chest);
  Rng.shuffle(Loot);
  return Rng.pick(Loot);
}

using namespace sameseed;

static void the_sample_agrees_with_the_standard_library() {
  TArray<FString> loot{TEXT("axe"), TEXT("bow"), TEXT("cap"), TEXT("dart"), TEXT("elixir")};
  std::vector<FString> same(loot.GetData(), loot.GetData() + loot.Num());
  Rng rng = Rng("caf\xC3\xA9").derive("chest", 7);
  rng.shuffle(same);
  EXPECT(OpenChest(TEXT("caf\u00E9"), 7, loot) == rng.pick(same));
  EXPECT(std::equal(same.begin(), same.end(), loot.GetData()));
  EXPECT(OpenChest(TEXT(""), 7, loot) == TEXT("seed is empty"));
}

static void arrays_are_collections() {
  Rng rng(1);
  Rng twin(1);
  TArray<int32> ours{1, 2, 3, 4, 5};
  std::vector<int> theirs{1, 2, 3, 4, 5};
  rng.shuffle(ours);
  twin.shuffle(theirs);
  EXPECT(std::equal(theirs.begin(), theirs.end(), ours.GetData()));
  EXPECT(&rng.pick(ours) == &ours[twin.below(5)]);
  EXPECT(rng.pick(TArray<int32>{7, 8, 9}) == twin.pick({7, 8, 9}));
  EXPECT(rng.sample(ours, 3) == twin.sample(theirs, 3));
  EXPECT(rng.sample(ours, 2, ours) == twin.sample(theirs, 2, theirs));
  EXPECT(Weighted(TArray<float>{1, 2}) == Weighted{1, 2} && Bag(ours) == Bag(theirs));
  EXPECT(Weighted(TArray<double>{1, 2}) == Weighted{1, 2});

  const std::vector<std::uint8_t> bytes = rng.serialize();
  EXPECT(Rng::restore(TArray<uint8>(bytes.data(), static_cast<int32>(bytes.size()))) == twin);
  const FString token(UTF8_TO_TCHAR(rng.token().c_str()));
  EXPECT(Rng::restore(TCHAR_TO_UTF8(*token)) == twin);
}

static void arrays_are_filled() {
  Rng rng(2);
  Rng twin(2);
  TArray<uint64> words{0, 0};
  TArray<int32> dice{0};
  TArray<uint8> bytes{0, 0, 0};
  TArray<float> heights;
  heights.SetNum(6);
  rng.fill_u64(words);
  EXPECT(words[0] == twin.u64() && words[1] == twin.u64());
  rng.fill_between(1, 6, dice);
  EXPECT(dice[0] == twin.between(1, 6));
  rng.fill_below(100, dice);
  EXPECT(dice[0] == twin.below(100));
  rng.fill_bytes(bytes);
  EXPECT(bytes[2] == twin.bytes(3)[2]);
  const Noise noise(rng, 10);
  noise.fill_grid(0, 0, 3, 2, 1, heights);
  EXPECT(heights[5] == noise.at(2, 1));
}

int main() {
  the_sample_agrees_with_the_standard_library();
  arrays_are_collections();
  arrays_are_filled();
  std::puts("3 tests pass");
}
