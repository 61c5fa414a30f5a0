using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using static System.FormattableString;

namespace Arkadia
{
    /// <summary>Reads levels and stages by their schemas, and by the rules that a schema can't state.</summary>
    internal static class BoardFormat
    {
        private const int Million = SharedFields.Million;
        private const int MaxFigures = 20000;
        private const int MaxVertices = 200000;
        private const int MaxTimes = 12;

        private static readonly string[] LevelBoxes = { "strip", "label", "title", "brief", "hourglass" };
        private static readonly string[] StageBoxes = { "label", "title", "brief" };
        private static readonly string[] Sentences = { "label", "title", "brief", "hint" };

        public static Board Read(JsonField root)
        {
            bool isLevel = root.Format("a level or stage", "arkadia.level", "arkadia.stage") == "arkadia.level";
            Board board = isLevel ? (Board)ReadLevel(root) : ReadStage(root);
            board.Id = root["id"].Name();
            board.Width = root["board"]["width"].Number(1, Million);
            board.Height = root["board"]["height"].Number(1, Million);
            board.Layout = ReadLayout(root.OrEmpty("layout"), isLevel);
            board.TextKeys = root.OrEmpty("text").Map(key => key.Text(), Sentences);
            board.Properties = root.Properties();
            board.SceneryProperties = root.Later("scenery", ReadScenery) ?? JsonField.None<PropertySet>();
            return board;
        }

        private static Level ReadLevel(JsonField root)
        {
            var itemIds = new HashSet<string>();
            var missionIds = new HashSet<string>();
            var adventureIds = new HashSet<string>();
            var families = new HashSet<string>();
            var level = new Level
            {
                Pen = root["pen"].Number(1, 100),
                Seconds = root["seconds"].Positive(Million),
                Memory = root["memory"].Flag(),
                Items = root["items"].List(item => ReadItem(item, itemIds), most: MaxFigures),
                Missions = root["missions"].List(mission => ReadMission(mission, missionIds), most: MaxTimes),
                Adventures = root["adventures"].List(adventure => ReadAdventure(adventure, adventureIds, families)),
            };
            int times = level.Missions.Sum(mission => mission.Times);
            if (times > MaxTimes)
            {
                throw root["missions"].Refusal(Invariant($"their times add up to {times}, but the limit is {MaxTimes}"));
            }

            return level;
        }

        private static Item ReadItem(JsonField item, HashSet<string> ids)
        {
            Role role = item["role"].Choice(Spelling.Roles);
            return new Item
            {
                Id = item["id"].UniqueName(ids),
                Role = role,
                Family = item.RequiredIf(role == Role.Item, "family")?.Name(),
                Color = item.RequiredIf(role == Role.Button || role == Role.Zone, "color")?.Name(),
                Points = item.RequiredIf(role == Role.Cage, "points")?.Integer(0, Million) ?? 0,
                Badge = item.Optional("badge")?.Rect(),
                Shape = ReadShape(item["shape"]),
                Properties = item.Properties(),
            };
        }

        private static Mission ReadMission(JsonField mission, HashSet<string> ids)
        {
            MissionType type = mission["type"].Choice(Spelling.MissionTypes);
            bool isLine = type == MissionType.Link || type == MissionType.Move;
            return new Mission
            {
                Id = mission.Optional("id")?.UniqueName(ids),
                Type = type,
                From = mission.RequiredIf(isLine, "from")?.Name(),
                To = mission.RequiredIf(type == MissionType.Link, "to")?.Name(),
                Target = mission.RequiredIf(!isLine, "target")?.Name(),
                Times = mission["times"].Integer(1, MaxTimes),
                Points = mission["points"].Integer(0, Million),
                Box = mission.Optional("box")?.ReadBox(),
                TextKey = mission.Optional("text")?.Text(),
            };
        }

        private static Adventure ReadAdventure(JsonField adventure, HashSet<string> ids, HashSet<string> families)
        {
            AdventureEffect effect = adventure["effect"].Choice(Spelling.Effects);
            JsonField points = adventure.RequiredIf(effect != AdventureEffect.Skull, "points");
            if (effect == AdventureEffect.Skull && points != null)
            {
                throw points.Refusal("must be left out: a skull has no points");
            }

            return new Adventure
            {
                Id = adventure.Optional("id")?.UniqueName(ids),
                Family = adventure["family"].UniqueName(families),
                Effect = effect,
                Points = points?.Integer(1, Million) ?? 0,
                Box = adventure.Optional("box")?.ReadBox(),
                TextKey = adventure.Optional("text")?.Text(),
            };
        }

        private static BoardRect ReadBox(this JsonField field)
        {
            BoardRect box = field.Rect();
            return box.Width > 0 && box.Height > 0
                ? box
                : throw field.Refusal("must be [x, y, width, height], with a width and height above 0");
        }

        private static Stage ReadStage(JsonField root)
        {
            var ids = new HashSet<string>();
            return new Stage
            {
                Scoring = root["scoring"].Choice(Spelling.Scorings),
                Start = root["start"].Point(),
                TokenRadius = root["token_radius"].Positive(Million),
                Areas = root["areas"].List(area => ReadArea(area, ids), most: MaxFigures),
            };
        }

        private static Area ReadArea(JsonField area, HashSet<string> ids)
        {
            bool deadly = area.Optional("deadly")?.Flag() ?? false;
            return new Area
            {
                Id = area["id"].UniqueName(ids),
                Deadly = deadly,
                Points = area.RequiredIf(!deadly, "points")?.Integer(-Million, Million) ?? 0,
                Badge = area.Optional("badge")?.Rect(),
                Shape = ReadShape(area["shape"]),
                Properties = area.Properties(),
            };
        }

        private static IReadOnlyDictionary<string, BoardRect> ReadLayout(JsonField layout, bool isLevel)
        {
            bool hasClock = layout.Later<BoardRect?>("clock", clock => clock.Rect()) != null;
            string[] boxes = !isLevel ? StageBoxes : hasClock ? LevelBoxes.Concat(new[] { "clock" }).ToArray() : LevelBoxes;
            return layout.Map(SharedFields.Rect, boxes);
        }

        private static IReadOnlyDictionary<string, PropertySet> ReadScenery(JsonField pieces)
        {
            var scenery = new Dictionary<string, PropertySet>();
            foreach (JsonField piece in pieces.List(entry => entry))
            {
                scenery[piece["id"].Name()] = new PropertySet(piece["properties"]);
            }

            return new ReadOnlyDictionary<string, PropertySet>(scenery);
        }

        private static IReadOnlyList<ShapePart> ReadShape(JsonField shape)
        {
            IReadOnlyList<ShapePart> parts = shape.List(part => new ShapePart(part.List(ReadRing, fewest: 1)), fewest: 1);
            return parts.Any(HasStrayHole) ? throw shape.Refusal("has a hole beyond its part's first ring, the outer one") : parts;
        }

        private static bool HasStrayHole(ShapePart part)
        {
            Box outer = Box.Around(part.Rings[0]);
            return part.Rings.Skip(1).SelectMany(hole => hole).Any(point => outer.DistanceTo(point.X, point.Y) > 0);
        }

        private static IReadOnlyList<BoardPoint> ReadRing(JsonField ring) => ring.List(SharedFields.Point, 3, MaxVertices);
    }
}
