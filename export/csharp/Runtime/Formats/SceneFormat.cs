namespace Arkadia
{
    /// <summary>Reads scenes.</summary>
    internal static class SceneFormat
    {
        private static readonly string[] TextNames = { "label", "title", "brief" };
        private static readonly Words<string> Names = new Words<string>(i => TextNames[i], TextNames);
        private static readonly Words<bool> AlignLeft = new Words<bool>(i => i == 0, "left", "center");

        public static BoardScene Read(JsonField root)
        {
            root.Format("a scene", "arkadia.scene");
            JsonField board = root.Optional("board");
            return new BoardScene
            {
                Id = root["id"].Text(),
                Bounds = board == null ? (BoardRect?)null : new BoardRect(0, 0, board["width"].Number(0), board["height"].Number(0)),
                Pieces = root["pieces"].List(ReadPiece),
                Texts = root.OptionalList("texts", ReadText),
                Cover = root.OptionalList("cover", ReadPiece),
            };
        }

        private static ScenePiece ReadPiece(JsonField piece)
        {
            double[] map = piece["transform"].Numbers(6);
            return new ScenePiece
            {
                Picture = piece["picture"].Text(),
                Frame = piece["frame"].AnyRect(),
                Transform = new PieceTransform(map[0], map[1], map[2], map[3], map[4], map[5]),
                Part = piece.Optional("part")?.Text(),
                ItemId = piece.Optional("item")?.Text(),
                SceneryId = piece.Optional("scenery")?.Text(),
                MissionId = piece.Optional("mission")?.Text(),
                AdventureId = piece.Optional("adventure")?.Text(),
            };
        }

        private static SceneText ReadText(JsonField text) => new SceneText
        {
            Name = text["name"].Choice(Names),
            Key = text["key"].Text(),
            Box = text["box"].AnyRect(),
            Room = text["room"].AnyRect(),
            Padding = text["padding"].ReadInsets(),
            Size = text["size"].Number(0),
            LeastSize = text["least_size"].Number(0),
            LineHeight = text["line_height"].Number(0),
            Weight = text["weight"].Integer(int.MinValue),
            Color = text["color"].Color(),
            AlignLeft = text["align"].Choice(AlignLeft),
            Plate = ReadPlate(text["plate"]),
            PiecesBeneath = text["pieces_beneath"].Integer(0),
        };

        private static TextPlate ReadPlate(JsonField plate) => new TextPlate
        {
            Padding = plate["padding"].ReadInsets(),
            Fill = plate.Optional("fill")?.Color(),
            Edge = plate.Optional("edge")?.Color(),
            EdgeWidth = plate.Optional("edge_width")?.Number(0) ?? 0,
            Radius = plate.Optional("radius")?.Number(0) ?? 0,
            Picture = plate.Optional("picture")?.Text(),
            Ends = plate.Optional("ends")?.ReadInsets(),
        };

        private static Insets ReadInsets(this JsonField insets)
        {
            double[] sides = insets.Numbers(2);
            return new Insets(sides[0], sides[1]);
        }
    }
}
