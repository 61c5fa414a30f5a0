using System;
using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 7 of the rules: what the ink touches, and what that pays or costs.</summary>
    internal sealed class Touches
    {
        private readonly PreparedLevel level;
        private readonly int[] hits;
        private readonly int[] openers;
        private readonly int[] places;
        private readonly Dictionary<string, int> keysByColor = new Dictionary<string, int>();
        private readonly Comparison<int> dearestFirst;

        public Touches(PreparedLevel level)
        {
            this.level = level;
            hits = new int[level.Items.Length];
            openers = new int[level.Items.Length];
            places = new int[level.Items.Length];
            dearestFirst = (a, b) => CostOf(a) != CostOf(b) ? CostOf(b).CompareTo(CostOf(a)) : places[a].CompareTo(places[b]);
        }

        /// <summary>The items that count, each once, in the order of the strokes.</summary>
        public List<int> Items { get; } = new List<int>();

        /// <summary>The traps among them, dearest first.</summary>
        public List<int> Traps { get; } = new List<int>();

        /// <summary>How many of the first traps a Shield cancels.</summary>
        public int Shielded { get; private set; }

        /// <summary>What a trap costs before Shields.</summary>
        public long CostOf(int trap) => (long)hits[trap] * level.Points[trap];

        /// <summary>Where a touched item stands in <see cref="Items"/>.</summary>
        public int PlaceOf(int item) => places[item];

        /// <summary>The key that opens a touched cage, or -1.</summary>
        public int OpenerOf(int cage) => openers[cage];

        /// <summary>Fills in every figure of the verdict that comes from touching.</summary>
        public void Count(List<Stroke> drawings, int shields, LevelVerdict verdict)
        {
            foreach (int item in Items)
            {
                hits[item] = 0;
            }

            Items.Clear();
            Traps.Clear();
            foreach (Stroke drawing in drawings)
            {
                Collect(drawing);
            }

            foreach (int item in Items)
            {
                Apply(item, verdict);
            }

            Traps.Sort(dearestFirst);
            Shielded = Math.Min(shields, Traps.Count);
            for (int i = Shielded; i < Traps.Count; i++)
            {
                verdict.Traps += CostOf(Traps[i]);
            }
        }

        // A name is never empty, so the empty one can stand for no colour.
        private string ColorOf(int item) => level.Items[item].Color ?? "";

        private void Collect(Stroke drawing)
        {
            (drawing.IsValid ? level.Counted : level.Penalties).FindTouched(drawing.Ink, drawing.First, level.Radius, drawing.Touched);
            keysByColor.Clear();
            foreach (int item in drawing.Touched)
            {
                if (hits[item]++ == 0)
                {
                    places[item] = Items.Count;
                    Items.Add(item);
                    openers[item] = -1;
                }

                if (level.Effects[item] == TouchEffect.Key && drawing.Kind == DrawingKind.Line && !keysByColor.ContainsKey(ColorOf(item)))
                {
                    keysByColor.Add(ColorOf(item), item);
                }
            }

            foreach (int item in drawing.Touched)
            {
                int key;
                if (level.Effects[item] == TouchEffect.Cage && openers[item] < 0 && keysByColor.TryGetValue(ColorOf(item), out key))
                {
                    openers[item] = key;
                }
            }
        }

        private void Apply(int item, LevelVerdict verdict)
        {
            switch (level.Effects[item].Value)
            {
                case TouchEffect.Gain:
                    verdict.Gains += level.Points[item];
                    break;
                case TouchEffect.Trap:
                    Traps.Add(item);
                    break;
                case TouchEffect.Skull:
                    verdict.Skull = true;
                    break;
                case TouchEffect.Cage:
                    verdict.Cages += openers[item] >= 0 ? level.Points[item] : 0;
                    break;
                case TouchEffect.Key:
                    break;
                case TouchEffect.Reward:
                    verdict.Rewards++;
                    break;
                case TouchEffect.Penalty:
                    verdict.Penalties++;
                    break;
                case TouchEffect.Goblin:
                    verdict.Goblins++;
                    break;
                default:
                    throw PreparedLevel.NoRuleFor(level.Effects[item].Value);
            }
        }
    }
}
