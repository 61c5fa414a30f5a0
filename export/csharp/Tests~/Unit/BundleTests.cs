using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Arkadia.Unit
{
    internal static class BundleTests
    {
        private const string Lawn = "levels/lawn.json";

        public static void EverySourceGivesTheSameBundle()
        {
            Replay dot = Replay.OfStrokes("lawn", new[] { new[] { new PenPoint(240, 240) } });
            foreach (Bundle bundle in new[] { Bundle.Open(Program.Exported), Bundle.Open(Read), Wait(Bundle.OpenAsync(Fetch)) })
            {
                Assert.Joined("lawn", bundle.Manifest.Worlds.Single().LevelIds);
                Assert.Joined("pond", bundle.Manifest.StageIds);
                Assert.Equal("Yard", bundle.GetText().Strings[bundle.Manifest.Worlds[0].NameKey]);
                Assert.Equal(1, bundle.GetScorer("lawn").Score(dot).Total);
                Assert.Equal(2, bundle.GetStage("pond").Areas.Single().Points);
                Assert.Joined(string.Join(" ", Read(Lawn)), Wait(bundle.ReadFileAsync(Lawn)));
            }
        }

        public static void AFileIsReadOnceAndAgainOnlyAfterAFailure()
        {
            var asked = new List<string>();
            Bundle bundle = Bundle.Open(path =>
            {
                asked.Add(path);
                return asked.Count == 2 ? throw new TimeoutException("offline") : Read(path);
            });
            InputException refusal = Assert.Throws<InputException>(() => bundle.GetLevel("lawn"));
            Assert.Equal(Lawn + ": can't be read: offline", refusal.Message);
            Assert.Equal(true, refusal.InnerException is TimeoutException);
            Assert.Equal(bundle.GetBoard("lawn"), bundle.GetScorer("lawn").Board);
            Assert.Joined($"manifest.json {Lawn} {Lawn}", asked);
        }

        public static void AnAwaitedBundleNeverBlocks()
        {
            Assert.Throws<InvalidOperationException>(() => Wait(Bundle.OpenAsync(Fetch)).ReadFile("files/sounds/pop.wav"));
            Assert.Refused(
                Lawn + ": can't be read: no such file or directory",
                () => Wait(Bundle.OpenAsync(path => path == Lawn ? Task.FromResult<byte[]>(null) : Fetch(path))));
            Assert.Throws<OperationCanceledException>(() => Wait(Bundle.OpenAsync(path => { throw new OperationCanceledException(); })));
        }

        public static void WhatTheBundleLacksIsNamed()
        {
            Bundle bundle = Bundle.Open(Read);
            Assert.Refused("the bundle has no level or stage \"LAWN\"", () => bundle.GetBoard("LAWN"));
            Assert.Refused("\"pond\" is a special stage, not a level", () => bundle.GetLevel("pond"));
            Assert.Refused("\"lawn\" is a level, not a special stage", () => bundle.GetStage("lawn"));
            Assert.Refused("the bundle has no language \"../en\"; it has en", () => bundle.GetText("../en"));
            Assert.Refused("manifest.json: \"../a.png\" is not a file of the bundle", () => bundle.ReadFile("../a.png"));
            Assert.Refused(
                Program.Exported + "/text/manifest.json: can't be read: no such file or directory",
                () => Bundle.Open(Program.Exported + "/text/"));
            Assert.Equal(
                "is a file; give the bundle's folder, and unpack a zip first",
                Assert.Throws<InputException>(() => Bundle.Open(Program.Exported + "/manifest.json")).Reason);
        }

        public static void AChangedFileIsRefused()
        {
            const string Mismatch = Lawn + ": does not match its SHA-256 in the manifest: ";
            Assert.Refused(Mismatch + "it was changed, or is from another export", () => With(Lawn, "crate", "grate").GetLevel("lawn"));
            Assert.Refused(
                Mismatch + "its line ends became CRLF, as git does on Windows; mark the bundle -text in .gitattributes",
                () => With(Lawn, "\n", "\r\n").ReadFile(Lawn));
        }

        public static void ANewerOrStrayingManifestIsRefused()
        {
            Assert.Refused(
                "manifest.json: rules: version 2 is newer than this Arkadia, which reads version 1; update it",
                () => With("manifest.json", "\"rules\": 1", "\"rules\": 2"));
            foreach (string path in new[] { "../a.json", "levels/../../a.json", "/a.json", @"..\\a.json", "C:a.json", ".. /a.json", "" })
            {
                Assert.Refused(
                    $"manifest.json: files: the path \"{path}\" is not a plain path inside the bundle",
                    () => With("manifest.json", Lawn, path));
            }
        }

        public static void PropertiesHaveTheirTypes()
        {
            Bundle bundle = Bundle.Open(Program.Exported);
            Level lawn = bundle.GetLevel("lawn");
            PropertySet first = lawn.Items[0].Properties, second = lawn.Items[1].Properties;
            Assert.Equal("1.10", lawn.Properties.GetText("tag"));
            Assert.Equal(3, first.GetInteger("hitPoints"));
            Assert.Equal(20, first.GetNumber("weight"));
            Assert.Equal(0.5, second.GetNumber("weight"));
            Assert.Equal(null, second.GetFile("sound"));
            Assert.Equal(true, first.Names.Contains("sound") && !second.Names.Contains("sound"));
            Rgba glow = second.GetColor("glow").Value;
            Assert.Joined("255 136 0 128", new[] { glow.R, glow.G, glow.B, glow.A });
            Assert.Equal(true, lawn.SceneryProperties["bush-1"].GetFlag("sways"));
            Assert.Equal("files/sounds/thud.wav", bundle.GetStage("pond").Areas[0].Properties.GetFile("sound"));
            Assert.Equal(10, bundle.Manifest.FamilyProperties["crate"].GetNumber("weight"));

            PropertySet yard = bundle.Manifest.Worlds[0].Properties;
            Assert.Equal("#88ccff", yard.GetColor("sky").ToString());
            Assert.Equal("RIFF", Encoding.ASCII.GetString(bundle.ReadFile(yard.GetFile("music")), 0, 4));

            PropertyDeclaration weight = bundle.Manifest.DeclaredProperties[1];
            Assert.Joined("weight number items sprites families", new[] { weight.Id, weight.Type }.Concat(weight.AppliesTo));
            Assert.Equal(99.5, weight.Max);
        }

        public static void AStudiosOwnDataIsNoProperty()
        {
            string json = Encoding.UTF8.GetString(Read(Lawn)).Replace("\"properties\":", "\"properties\": [1], \"other\":");
            var lawn = (Level)ArkadiaJson.ParseBoard(json, Lawn);
            Assert.Equal(0, lawn.Properties.Names.Count + lawn.Items[0].Properties.Names.Count + lawn.SceneryProperties.Count);
        }

        public static void APropertyOfAnotherTypeIsRefused()
        {
            PropertySet crate = Bundle.Open(Read).GetLevel("lawn").Items[1].Properties;
            Assert.Refused(Lawn + ": items[1].properties.weight: must be a whole number, not 0.5", () => crate.GetInteger("weight"));
            Assert.Refused(Lawn + ": items[1].properties.glow: must be true or false, not \"#ff880080\"", () => crate.GetFlag("glow"));
        }

        private static byte[] Read(string path) => File.ReadAllBytes(Path.Combine(Program.Exported, path));

        private static Task<byte[]> Fetch(string path) => Task.Run(() => Read(path));

        private static T Wait<T>(Task<T> task) => task.GetAwaiter().GetResult();

        private static Bundle With(string changed, string old, string replacement) => Bundle.Open(
            path => path == changed ? Encoding.UTF8.GetBytes(Encoding.UTF8.GetString(Read(path)).Replace(old, replacement)) : Read(path));
    }
}
