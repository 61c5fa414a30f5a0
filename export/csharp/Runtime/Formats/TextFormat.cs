namespace Arkadia
{
    /// <summary>Reads the file of a language.</summary>
    internal static class TextFormat
    {
        private static readonly Words<bool> RightToLeft = new Words<bool>(i => i == 1, "ltr", "rtl");

        public static LocalizedText Read(JsonField root)
        {
            root.Format("a language's text", "arkadia.text");
            return new LocalizedText
            {
                Language = root["language"].Language(),
                RightToLeft = root.Optional("direction")?.Choice(RightToLeft) ?? false,
                Strings = root["strings"].Map(text => text.Text()),
                Fallbacks = root.OrEmpty("fallbacks").Map(SharedFields.Language),
                Captions = root.LaterMap("captions", ReadCaption),
            };
        }

        private static Caption ReadCaption(JsonField caption) => new Caption
        {
            Fonts = caption["fonts"].List(path => path.Text()),
            Size = caption["size"].Number(0),
            RightToLeft = caption["direction"].Choice(RightToLeft),
            Lines = caption["lines"].List(ReadLine),
            Plate = caption["plate"].AnyRect(),
        };

        private static CaptionLine ReadLine(JsonField line) => new CaptionLine
        {
            Text = line["text"].Text(),
            X = line["x"].Number(),
            Y = line["y"].Number(),
            Width = line["width"].Number(0),
        };
    }
}
