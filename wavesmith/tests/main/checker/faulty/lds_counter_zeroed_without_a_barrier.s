; The zeroing wave's own atomic must not hide its store from the other wave's.
; targets: gfx942 gfx1250
; waves: 2
; finding: race
; help: a barrier between the two

    v_mov_b32 v4, 0
    unless_wave 0, zeroed
    ds_write_b32 v2, v4  ; reported
    drain
zeroed:
.if !FAULTY
    barrier
.endif
    ds_add_u32 v2, v0  ; reported
