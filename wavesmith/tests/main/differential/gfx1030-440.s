	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_440
	.globl	program_440
	.p2align	8
	.type	program_440,@function
program_440:
	s_add_u32 s0, s0, s7
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 11, v0
	v_add_nc_u32_e32 v2, 28, v0
	v_add_nc_u32_e32 v3, 35, v0
	s_addc_u32 s1, s1, 0
	s_mov_b32 s10, 0
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v3, 0x1ff, v3
	s_mov_b32 s11, 0
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v6, 2, v3
	s_waitcnt lgkmcnt(0)
	v_add_co_u32 v1, s8, s4, v1
	v_add_co_ci_u32_e64 v5, null, s5, 0, s8
	s_add_u32 s8, s4, 0x2000
	v_add_co_u32 v4, vcc_lo, 0x800, v1
	v_add_co_ci_u32_e64 v5, null, 0, v5, vcc_lo
	s_clause 0x2
	global_load_dword v3, v2, s[4:5]
	global_load_dword v1, v6, s[4:5]
	global_load_ushort v2, v[4:5], off
	s_addc_u32 s9, s5, 0
	.p2align	6
.LBB0_1:
	v_add_nc_u32_e32 v4, s10, v0
	v_mov_b32_e32 v8, s11
	s_add_i32 s10, s10, 1
	s_add_i32 s11, s11, 16
	s_cmp_eq_u32 s10, 40
	v_and_b32_e32 v4, 0x7f, v4
	v_lshlrev_b32_e32 v4, 4, v4
	global_load_dwordx4 v[4:7], v4, s[8:9]
	s_waitcnt vmcnt(0)
	buffer_store_dword v7, v8, s[0:3], 0 offen offset:12
	buffer_store_dword v6, v8, s[0:3], 0 offen offset:8
	buffer_store_dword v5, v8, s[0:3], 0 offen offset:4
	buffer_store_dword v4, v8, s[0:3], 0 offen
	s_cbranch_scc0 .LBB0_1
	v_add_nc_u32_e32 v4, 51, v0
	v_sub_nc_u32_e32 v1, v3, v1
	v_min_f16_e32 v9, 0x4700, v2
	v_cmp_o_f16_e32 vcc_lo, v2, v2
	s_mov_b32 s8, exec_lo
	v_and_b32_e32 v4, 0x1ff, v4
	v_cndmask_b32_e32 v2, 0x7e00, v9, vcc_lo
	v_lshlrev_b32_e32 v4, 2, v4
	v_cvt_f32_f16_e32 v9, v2
	v_cvt_f32_f16_e64 v2, |v2|
	global_load_dword v6, v4, s[4:5]
	v_mad_u32_u24 v4, v0, 3, 25
	v_cmp_gt_f32_e32 vcc_lo, 0x4f000000, v2
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v7, v4, s[4:5]
	s_waitcnt vmcnt(1)
	v_mul_hi_u32 v4, 0xcccccccd, v6
	v_lshrrev_b32_e32 v8, 5, v4
	v_cvt_f64_u32_e32 v[4:5], v1
	v_mul_lo_u32 v8, v8, 40
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v7, v7, v1
	v_sub_nc_u32_e32 v6, v6, v8
	v_cvt_i32_f32_e32 v8, v9
	v_lshl_add_u32 v6, v6, 4, 0
	v_cndmask_b32_e32 v2, 3, v8, vcc_lo
	buffer_store_dword v5, v6, s[0:3], 0 offen offset:12
	buffer_store_dword v4, v6, s[0:3], 0 offen offset:8
	buffer_store_dword v5, v6, s[0:3], 0 offen offset:4
	buffer_store_dword v4, v6, s[0:3], 0 offen
	v_cmpx_ne_u32_e32 0, v7
	s_xor_b32 s8, exec_lo, s8
	s_cbranch_execz .LBB0_4
	v_add_nc_u32_e32 v4, 0x6d, v0
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	v_add_co_u32 v4, s9, s4, v4
	v_add_co_ci_u32_e64 v5, null, s5, 0, s9
	v_add_co_u32 v4, vcc_lo, 0x1800, v4
	v_add_co_ci_u32_e64 v5, null, 0, v5, vcc_lo
	global_load_dword v4, v[4:5], off
	s_waitcnt vmcnt(0)
	v_cmp_o_f32_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0x3f500000, v4, vcc_lo
	v_xor_b32_e32 v2, v2, v4
.LBB0_4:
	s_andn2_saveexec_b32 s8, s8
	s_cbranch_execz .LBB0_10
	v_mul_hi_u32 v4, 0x24924925, v1
	s_mov_b32 s10, 0
	s_mov_b32 s9, exec_lo
	v_sub_nc_u32_e32 v5, v1, v4
	v_lshrrev_b32_e32 v5, 1, v5
	v_add_nc_u32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v4, 2, v4
	v_mul_lo_u32 v4, v4, 7
	v_sub_nc_u32_e32 v4, v1, v4
	v_cmpx_ne_u32_e32 0, v4
	s_cbranch_execz .LBB0_9
	v_add_nc_u32_e32 v5, 0x44, v0
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v5, v5, s[4:5]
	s_waitcnt vmcnt(0)
	v_sub_nc_u32_e32 v5, 0, v5
.LBB0_7:
	v_xor_b32_sdwa v2, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
	v_add_nc_u32_e32 v4, -1, v4
	v_xor_b32_e32 v1, v1, v5
	v_cmp_eq_u32_e32 vcc_lo, 0, v4
	s_or_b32 s10, vcc_lo, s10
	s_andn2_b32 exec_lo, exec_lo, s10
	s_cbranch_execnz .LBB0_7
	s_or_b32 exec_lo, exec_lo, s10
.LBB0_9:
	s_or_b32 exec_lo, exec_lo, s9
.LBB0_10:
	s_or_b32 exec_lo, exec_lo, s8
	v_add_nc_u32_e32 v4, 0x7e, v0
	s_mov_b32 s9, 0
	s_mov_b32 s8, exec_lo
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v4, v4, s[4:5]
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v5, 0x24924925, v4
	v_sub_nc_u32_e32 v6, v4, v5
	v_lshrrev_b32_e32 v6, 1, v6
	v_add_nc_u32_e32 v5, v6, v5
	v_lshrrev_b32_e32 v5, 2, v5
	v_mul_lo_u32 v5, v5, 7
	v_sub_nc_u32_e32 v4, v4, v5
	v_cmpx_ne_u32_e32 0, v4
	s_cbranch_execz .LBB0_14
	v_lshl_add_u32 v3, v2, 1, v3
	v_lshlrev_b32_e32 v5, v2, v2
.LBB0_12:
	v_add_nc_u32_e32 v4, -1, v4
	v_xor_b32_e32 v1, v1, v3
	v_cmp_eq_u32_e32 vcc_lo, 0, v4
	v_sub_nc_u32_e32 v1, v1, v5
	s_or_b32 s9, vcc_lo, s9
	s_andn2_b32 exec_lo, exec_lo, s9
	s_cbranch_execnz .LBB0_12
	s_or_b32 exec_lo, exec_lo, s9
.LBB0_14:
	s_or_b32 exec_lo, exec_lo, s8
	v_add_nc_u32_e32 v3, 44, v0
	s_mov_b32 s8, 0
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v3, 2, v3
	global_load_dword v3, v3, s[4:5]
	s_mov_b32 s5, exec_lo
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v4, 0x24924925, v3
	v_sub_nc_u32_e32 v5, v3, v4
	v_lshrrev_b32_e32 v5, 1, v5
	v_add_nc_u32_e32 v4, v5, v4
	v_lshrrev_b32_e32 v4, 2, v4
	v_mul_lo_u32 v4, v4, 7
	v_sub_nc_u32_e32 v3, v3, v4
	v_cmpx_ne_u32_e32 0, v3
	s_cbranch_execz .LBB0_17
	.p2align	6
.LBB0_15:
	v_cvt_f64_u32_e32 v[4:5], v3
	v_add_nc_u32_e32 v2, v2, v3
	v_add_nc_u32_e32 v3, -1, v3
	v_mul_hi_u32 v8, 0xcccccccd, v2
	v_cvt_f64_i32_e32 v[6:7], v2
	v_cmp_eq_u32_e64 s4, 0, v3
	s_or_b32 s8, s4, s8
	v_lshrrev_b32_e32 v8, 5, v8
	v_mul_lo_u32 v8, v8, 40
	v_cmp_gt_f64_e32 vcc_lo, 2.0, v[4:5]
	v_sub_nc_u32_e32 v8, v2, v8
	v_cndmask_b32_e32 v4, v4, v6, vcc_lo
	v_lshl_add_u32 v6, v8, 4, 0
	v_cndmask_b32_e32 v5, v5, v7, vcc_lo
	buffer_store_dword v4, v6, s[0:3], 0 offen offset:8
	buffer_store_dword v4, v6, s[0:3], 0 offen
	buffer_store_dword v5, v6, s[0:3], 0 offen offset:12
	buffer_store_dword v5, v6, s[0:3], 0 offen offset:4
	s_andn2_b32 exec_lo, exec_lo, s8
	s_cbranch_execnz .LBB0_15
	s_or_b32 exec_lo, exec_lo, s8
.LBB0_17:
	s_or_b32 exec_lo, exec_lo, s5
	v_mul_hi_u32 v3, 0xcccccccd, v1
	v_lshlrev_b32_e32 v9, 2, v0
	v_add_co_u32 v7, s5, s6, v9
	v_lshrrev_b32_e32 v3, 5, v3
	v_add_co_ci_u32_e64 v8, null, s7, 0, s5
	v_mul_lo_u32 v3, v3, 40
	v_mad_u64_u32 v[7:8], null, v0, 12, v[7:8]
	v_sub_nc_u32_e32 v3, v1, v3
	v_lshl_add_u32 v4, v3, 4, 0
	s_clause 0x3
	buffer_load_dword v3, v4, s[0:3], 0 offen
	buffer_load_dword v5, v4, s[0:3], 0 offen offset:8
	buffer_load_dword v6, v4, s[0:3], 0 offen offset:12
	buffer_load_dword v4, v4, s[0:3], 0 offen offset:4
	s_waitcnt vmcnt(1)
	v_cmp_o_f64_e32 vcc_lo, v[5:6], v[5:6]
	s_waitcnt vmcnt(0)
	v_cmp_o_f64_e64 s4, v[3:4], v[3:4]
	v_cndmask_b32_e32 v6, 0x3fea0000, v6, vcc_lo
	v_cndmask_b32_e64 v4, 0x3fea0000, v4, s4
	v_cndmask_b32_e32 v5, 0, v5, vcc_lo
	v_cndmask_b32_e64 v3, 0, v3, s4
	global_store_dword v9, v1, s[6:7]
	global_store_dword v9, v2, s[6:7] offset:320
	global_store_dwordx4 v[7:8], v[3:6], off offset:640
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_440
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 656
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_440, .Lfunc_end0-program_440
	.set program_440.num_vgpr, 10
	.set program_440.num_agpr, 0
	.set program_440.numbered_sgpr, 12
	.set program_440.num_named_barrier, 0
	.set program_440.private_seg_size, 656
	.set program_440.uses_vcc, 1
	.set program_440.uses_flat_scratch, 0
	.set program_440.has_dyn_sized_stack, 0
	.set program_440.has_recursion, 0
	.set program_440.has_indirect_call, 0
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_440
    .private_segment_fixed_size: 656
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_440.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
