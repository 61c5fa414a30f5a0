using System.IO;
using System.Linq;

namespace Arkadia.Unit
{
    /// <summary>What only some exports have.</summary>
    internal static class ExtrasTests
    {
        private static Bundle Full => Bundle.Open(Program.Exported);

        public static void APieceCoversItsItem()
        {
            BoardScene scene = Full.GetScene("lawn");
            Assert.Equal(1000, scene.Bounds.Value.Width);
            Assert.Joined("background scenery item item strip mission", scene.Pieces.Select(each => each.Part));
            Assert.Equal("bush-1", scene.Pieces[1].SceneryId);
            Assert.Equal("mission-1", scene.Pieces.Last().MissionId);

            ScenePiece piece = scene.Pieces.Single(each => each.ItemId == "crate-2");
            BoardPoint first = piece.Transform.Apply(0, 0), last = piece.Transform.Apply(piece.Frame.Width, piece.Frame.Height);
            Assert.Equal(true, first.X <= 260 && first.Y <= 460 && last.X >= 340 && last.Y >= 540 && last.X - first.X < 130);
            Assert.Equal((byte)'P', Full.ReadFile(piece.Picture)[1]);
        }

        public static void ATextHasItsCaptionAndFont()
        {
            Bundle bundle = Full;
            Assert.Joined("label:True title:False", bundle.GetScene("lawn").Texts.Select(text => text.Name + ":" + text.AlignLeft));
            SceneText title = bundle.GetScene("lawn").Texts[1];
            Assert.Joined("#2b2135 #fff8e6", new[] { title.Color, title.Plate.Fill.Value });
            Assert.Joined("13 5 16 6", new[] { title.Padding, title.Plate.Padding }.SelectMany(each => new[] { each.Horizontal, each.Vertical }));

            Caption caption = bundle.GetText("en").Captions[title.Key];
            Assert.Equal("Lawn", caption.Lines.Single().Text);
            Assert.Equal(title.Box.X + (title.Box.Width / 2), caption.Lines[0].X);
            Assert.Equal(false, caption.RightToLeft);
            Assert.Equal("Source Sans Pro", bundle.Manifest.Fonts[caption.Fonts[0]].Family);
        }

        public static void ADemonstrationGetsTheBestScore()
        {
            Bundle bundle = Full;
            Assert.Joined("1 2", new[] { "lawn", "pond" }.Select(id => bundle.Manifest.Boards[id].BestFound));
            foreach (var board in bundle.Manifest.Boards)
            {
                Replay play = bundle.GetDemonstration(board.Key);
                Assert.Equal(board.Value.BestFound, bundle.GetScorer(board.Key).Score(play).Total);
                Assert.Equal(board.Value.Fingerprint, play.RecordedOn ?? "none");
                Assert.Equal(play.Token, ArkadiaJson.ParseReplay(ArkadiaJson.Write(play)).Token);
            }
        }

        public static void TokensHaveNamesAndPictures()
        {
            Bundle bundle = Full;
            Assert.Equal("Beta 2", bundle.Manifest.ReleaseName);
            TokenKind shield = bundle.Manifest.Rewards.Tokens.Single(token => token.Id == "shield");
            Assert.Equal("Shield", bundle.GetText().Strings[shield.NameKey]);
            Assert.Equal((byte)'P', bundle.ReadFile(shield.Picture)[1]);
            Assert.Equal((byte)'P', bundle.ReadFile(bundle.Manifest.Penalties.Back)[1]);
            Assert.Equal(true, bundle.Manifest.Penalties.Tokens.Any(token => token.Id == "claw" && token.Count > 0));
        }

        public static void TheFirstReleasesBundleHasNoneOfThem()
        {
            Bundle bundle = Bundle.Open(Program.Released);
            Assert.Equal(null, bundle.Manifest.Rewards);
            Assert.Equal(0, bundle.Manifest.DeclaredProperties.Count + bundle.GetText().Captions.Count);
            string id = bundle.Manifest.Worlds[0].LevelIds[0];
            Assert.Equal(null, bundle.GetLevel(id).Items[0].Properties.GetText("sound"));
            Assert.Equal(null, bundle.GetDemonstration(id));
            Assert.Refused($"the bundle has no scene of \"{id}\"; export it with --pictures layers or both", () => bundle.GetScene(id));

            string picture = bundle.Manifest.Boards[id].Pictures[bundle.Manifest.Languages[0]];
            Assert.Equal(new FileInfo(Path.Combine(Program.Released, picture)).Length, bundle.ReadFile(picture).Length);
        }
    }
}
