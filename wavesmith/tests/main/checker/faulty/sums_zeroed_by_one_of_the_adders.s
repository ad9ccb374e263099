; Split-K, with the output cleared inside the kernel.
; targets: gfx942 gfx1030
; workgroups: 2
; finding: race
; says: an atomic update

.if FAULTY
    unless_workgroup 0, zeroed
    global_store_dword v1, v1, s[6:7]  ; reported
zeroed:
.endif
    global_atomic_add v1, v0, s[6:7]  ; reported
