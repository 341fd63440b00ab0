import math
import socket
import time

import pynmea2
import pytest

from periscope.contacts.table import Contact, Watch
from periscope.errors import Refusal
from periscope.nmea.links import Address, Inlet, Outlet
from periscope.nmea.plotter import Plotter
from support import free_port, sentence

WATCH = Watch("", "", "true", 359.97, 37.0, 5.0, -33.99999999, -151.2)
FERRY = Contact._make([math.nan] * len(Contact._fields))._replace(
    id=417, status="tracking", label="ferry", name="", bearing_deg=45.0, range_m=2778.0, speed_kn=12.0,
    course_deg=270.0, cpa_m=463.0, tcpa_s=270.0,
)  # fmt: skip


def parsed(lines):
    assert all(len(line) <= 80 for line in lines)
    return [pynmea2.parse(line, check=True) for line in lines]


def test_a_plotter_gets_own_ship_and_true_values_in_miles_but_no_bearing_only_contact():
    others = [FERRY._replace(id=2, range_m=math.nan), FERRY._replace(id=3, status="acquiring")]
    rmc, hdt, ttm = parsed(Plotter().sentences(1798761601.5, WATCH, [FERRY, *others]))
    assert (rmc.latitude, rmc.longitude, str(rmc.datetime), hdt.data[0]) == (
        -34,
        -151.2,
        "2027-01-01 00:00:01.500000+00:00",
        "0.0",
    )
    assert ",".join(ttm.data) == "01,1.500,45.0,T,12.0,270.0,T,0.25,4.5,N,417 ferry,T,,000001.50,A"
    assert len(Plotter().sentences(0, Watch(), [FERRY])) == 0


def test_a_target_keeps_its_number_is_never_at_no_distance_and_is_lost_once():
    plotter, close = Plotter(), FERRY._replace(id=9, range_m=0.1, name="A,B*C$D!" * 9)
    plotter.sentences(0, WATCH, [FERRY])
    assert plotter.sentences(0.5, WATCH, [FERRY]) == []
    assert [
        (one.target_number, float(one.distance)) for one in parsed(plotter.sentences(1, WATCH, [FERRY, close]))[2:]
    ] == [(2, 0.001), (1, 1.5)]
    assert [one.status for one in parsed(plotter.sentences(2, WATCH, [close]))[2:]] == ["T", "L"]
    assert len(plotter.sentences(3, WATCH, [FERRY._replace(id=number) for number in range(9, 300)])) == 101


def heard(inlet, send, count):
    lines, deadline = [], time.monotonic() + 20
    while len(lines) < count:
        assert time.monotonic() < deadline
        send()
        time.sleep(0.02)
        lines += inlet.lines()
    return lines[:count]


@pytest.mark.parametrize("scheme", ["udp", "tcp"])
def test_an_inlet_hears_an_outlet_that_starts_late_and_starts_again(scheme):
    place, line = f"{scheme}://:{free_port()}", sentence("HEHDT,0.0,T")
    inlet = Inlet(Address.parse(place))
    assert (Address.parse(place).place[0], inlet.lines()) == ("127.0.0.1", [])
    for _ in range(2):
        outlet = Outlet(place)
        assert heard(inlet, lambda outlet=outlet: outlet.send([line]), 2) == [line, line]
        outlet.close()
        inlet.lines()
    inlet.close()


def test_datagrams_may_split_a_sentence_or_end_at_its_checksum():
    address, line = Address.parse(f"udp://:{free_port()}"), sentence("HEHDT,0.0,T")
    inlet = Inlet(address)
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        for part in (line[:7], f"{line[7:]}\r\n{line}", line):
            sender.sendto(part.encode(), address.place)
    assert heard(inlet, lambda: None, 3) == [line] * 3
    with pytest.raises(Refusal, match="Cannot listen"):
        Inlet(address)
    inlet.close()


@pytest.mark.parametrize("text", ["http://127.0.0.1:80", "udp://127.0.0.1", "tcp://127.0.0.1:99999"])
def test_a_bad_address_is_named(text):
    with pytest.raises(Refusal, match="HOST:PORT"):
        Address.parse(text)
