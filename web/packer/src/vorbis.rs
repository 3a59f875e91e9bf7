//! Gives an Ogg Vorbis file the Huffman codes that suit it, in place of its encoder's stock ones.

use std::io::Cursor;

use anyhow::{Result, bail, ensure};
use ogg::{Packet, PacketReader, PacketWriteEndInfo, PacketWriter};
use optivorbis::{OggToOgg, Remuxer};
use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::packet;
use symphonia::default::codecs::VorbisDecoder;

/// Fails unless the game's decoder gets the very same samples from the result.
pub fn recode(file: &[u8]) -> Result<Vec<u8>> {
    let mut recoded = Vec::new();
    OggToOgg::new_with_defaults().remux(Cursor::new(file), &mut recoded)?;
    let (old, new) = (packets(file)?, packets(&recoded)?);
    ensure!(old.len() == new.len() && samples(&old)? == samples(&new)?, "the sound has changed");

    // The pages stay as they were. The game decodes a whole first page within one frame.
    let mut writer = PacketWriter::new(Vec::new());
    for (old, new) in old.iter().zip(new) {
        let end = match (old.last_in_stream(), old.last_in_page()) {
            (true, _) => PacketWriteEndInfo::EndStream,
            (_, true) => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        writer.write_packet(new.data, old.stream_serial(), end, old.absgp_page())?;
    }
    Ok(writer.into_inner())
}

fn packets(file: &[u8]) -> Result<Vec<Packet>> {
    let mut reader = PacketReader::new(Cursor::new(file));
    Ok(std::iter::from_fn(|| reader.read_packet().transpose()).collect::<Result<_, _>>()?)
}

fn samples(packets: &[Packet]) -> Result<Vec<Vec<f32>>> {
    let [identity, _comments, setup, audio @ ..] = packets else { bail!("not a Vorbis file") };
    let headers = [&identity.data[..], &setup.data].concat();
    let mut parameters = AudioCodecParameters::new();
    parameters.for_codec(CODEC_ID_VORBIS).with_extra_data(headers.into());
    let mut decoder = VorbisDecoder::try_new(&parameters, &AudioDecoderOptions::default())?;
    let decode = |packet: &Packet| {
        let mut samples = Vec::new();
        let packet = packet::Packet::new(0, 0.into(), 0_u32.into(), packet.data.clone());
        decoder.decode(&packet)?.copy_to_vec_interleaved(&mut samples);
        Ok(samples)
    };
    audio.iter().map(decode).collect()
}
