using System;
using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>A level, indexed for scoring. Items are known by their place in it. It never changes.</summary>
    internal sealed class PreparedLevel
    {
        private readonly Polygon[][] parts;

        public PreparedLevel(Level level)
        {
            Level = level;
            Items = level.Items.ToArray();
            Pen = level.Pen;
            Radius = level.Pen / 2;
            parts = new Polygon[Items.Length][];
            int[] all = Enumerable.Range(0, Items.Length).ToArray();

            ILookup<string, int> members = all.Where(item => Items[item].Role == Role.Item).ToLookup(item => Items[item].Family);
            var families = new Dictionary<string, Family>();
            Func<string, Family> familyNamed = name => families.ContainsKey(name)
                ? families[name]
                : families[name] = new Family(name, members[name].ToArray(), ShapesOf(members[name]));
            Missions = level.Missions.Select(mission => new PreparedMission(mission, familyNamed)).ToArray();
            AsksForLoops = Missions.Any(mission => mission.Kind == DrawingKind.Loop);

            PreparedMission[] lines = Missions.Where(mission => mission.Kind == DrawingKind.Line).ToArray();
            int[] starts = lines.SelectMany(mission => mission.Subject.Members).ToArray();
            Starts = ShapesOf(starts);
            Ends = ShapesOf(starts.Concat(lines.Where(mission => mission.Goal != null).SelectMany(mission => mission.Goal.Members)));

            ILookup<string, Adventure> adventures = level.Adventures.ToLookup(adventure => adventure.Family);
            Effects = new TouchEffect?[Items.Length];
            Points = new int[Items.Length];
            foreach (int item in all)
            {
                Adventure adventure = Items[item].Role == Role.Item ? adventures[Items[item].Family].FirstOrDefault() : null;
                Effects[item] = EffectOf(Items[item].Role, adventure);
                Points[item] = adventure?.Points ?? Items[item].Points;
            }

            Func<int, bool> isLaser = item => Effects[item] == TouchEffect.Button || Effects[item] == TouchEffect.Zone;
            Lasers = ShapesOf(all.Where(isLaser));
            Counted = ShapesOf(all.Where(item => Effects[item] != null && !isLaser(item)));
            Penalties = ShapesOf(all.Where(item => Effects[item] == TouchEffect.Penalty));
        }

        public Level Level { get; }

        public Item[] Items { get; }

        /// <summary>The rules' w.</summary>
        public double Pen { get; }

        /// <summary>The rules' r.</summary>
        public double Radius { get; }

        public PreparedMission[] Missions { get; }

        public bool AsksForLoops { get; }

        /// <summary>What touching each item does, missions apart.</summary>
        public TouchEffect?[] Effects { get; }

        /// <summary>What each item pays or costs, if its effect has points.</summary>
        public int[] Points { get; }

        /// <summary>The items of every "from" family.</summary>
        public ShapeSet Starts { get; }

        /// <summary>The items of every "from" and "to" family.</summary>
        public ShapeSet Ends { get; }

        /// <summary>The buttons and zones.</summary>
        public ShapeSet Lasers { get; }

        /// <summary>The items that count when ink touches them.</summary>
        public ShapeSet Counted { get; }

        /// <summary>The items that count when invalid ink touches them.</summary>
        public ShapeSet Penalties { get; }

        /// <summary>What every switch ends in, so that a new member can't be scored as nothing.</summary>
        public static Exception NoRuleFor(Enum member) => new InvalidOperationException($"There is no rule for {member}.");

        /// <summary>The parts of an item that is in one of the level's sets or families.</summary>
        public Polygon[] PartsOf(int item) => parts[item];

        public string[] IdsOf(IEnumerable<int> items) => items.Select(item => Items[item].Id).ToArray();

        private static TouchEffect? EffectOf(Role role, Adventure adventure)
        {
            switch (role)
            {
                case Role.Item: return adventure == null ? (TouchEffect?)null : EffectOf(adventure.Effect);
                case Role.Reward: return TouchEffect.Reward;
                case Role.Penalty: return TouchEffect.Penalty;
                case Role.Goblin: return TouchEffect.Goblin;
                case Role.Key: return TouchEffect.Key;
                case Role.Cage: return TouchEffect.Cage;
                case Role.Button: return TouchEffect.Button;
                case Role.Zone: return TouchEffect.Zone;
                default: throw NoRuleFor(role);
            }
        }

        private static TouchEffect EffectOf(AdventureEffect effect)
        {
            switch (effect)
            {
                case AdventureEffect.Gain: return TouchEffect.Gain;
                case AdventureEffect.Trap: return TouchEffect.Trap;
                case AdventureEffect.Skull: return TouchEffect.Skull;
                default: throw NoRuleFor(effect);
            }
        }

        // Scenery is in no set, and so is never prepared.
        private ShapeSet ShapesOf(IEnumerable<int> items) =>
            new ShapeSet(items.Distinct().SelectMany(item => parts[item] ?? (parts[item] = Polygon.PartsOf(Items[item].Shape, item))));
    }
}
